"""Made-up histories for the tests of the log and what is worked out from it."""

from datetime import UTC, datetime, timedelta
from itertools import count

from cpworkbook.study.records import Attempted, to_line

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
_seeds = count()


def attempted(result="correct", *, skill="cp", minute=0, **changes):
    """An attempt at a problem that has not been seen before."""
    values = {"problem": f"{skill}/{next(_seeds)}", "level": 1, "typed": "3.5"} | changes
    return Attempted(time=START + timedelta(minutes=minute), skill=skill, result=result, **values)


def file_of(records):
    return "".join(f"{to_line(record)}\n" for record in records).encode()


class HandClock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)

"""Both files are model-labelled: they hold no real learner's data."""

import json
from pathlib import Path

import pytest

from cpworkbook.marking.check import check_answer, preview


def cases(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("case", cases("typed-answers.jsonl"), ids=lambda c: c["kind"])
def test_each_case_gets_its_verdict(case):
    verdict = check_answer(case["typed"], case["expected"], case.get("decimals", 2))
    assert verdict.status == case["status"], (case, verdict)


@pytest.mark.parametrize("group", cases("more-typed-answers.jsonl"), ids=lambda g: g["kind"])
def test_each_entry_in_a_group_gets_its_verdict(group):
    allowed = {"not correct": ("incorrect", "unreadable")}.get(group["status"], [group["status"]])
    for typed in group["typed"]:
        verdict = check_answer(typed, group["expected"], group["decimals"])
        assert verdict.status in allowed, (typed, verdict)
        assert all(not preview(reading, group["expected"]).message for reading in verdict.readings)


def test_an_unsolved_equation_is_queried_alike_whether_right_or_wrong():
    verdict = check_answer("Cp - 1 = 3.5", "3.5")
    assert verdict == check_answer("Cp - 1 = 3.5", "4.5")
    assert (verdict.status, verdict.readings) == ("unreadable", ("3.5",))


def test_doubtful_working_must_give_the_answer_on_one_of_its_readings():
    assert check_answer("1,250/2 = 625", 625).status == "correct"
    assert check_answer("1,250/2 = 600", 600).status == "unreadable"

import json
from pathlib import Path

import pytest

from cpworkbook.marking.check import check_answer

LINES = Path(__file__).with_name("typed-answers.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda c: c["kind"])
def test_each_case_gets_its_verdict(case):
    verdict = check_answer(case["typed"], case["expected"], case.get("decimals", 2))
    assert verdict.status == case["status"], (case, verdict)

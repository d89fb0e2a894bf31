import re
from fractions import Fraction

import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cpworkbook.marking.check import check_answer, key_text, preview
from cpworkbook.marking.keys import ChoiceKey, FormulaKey, NumberKey

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)

KEYS = [NumberKey(Fraction(7, 2), 2, True), FormulaKey("2p sigma2"), ChoiceKey("AC", 5, True)]
FRAGMENTS = [
    *"0129.,' ()[]{}+-*/^=%$²½√πσnpxe<>\\_|:",
    *["000", "999", "ln", "exp", r"\frac", r"\left", r"\href", "b'b", "RSS", "s2", "<b>", "1 2/3"],
]
ENTRIES = st.text(max_size=40) | st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join)
OUR_COMMANDS = (
    r"\\(t?frac|times|left|right|ln|exp|sqrt|pi|sigma|hat|mathrm|top|nu|lambda|ell|text|[,%])"
)


@settings(seeded, max_examples=1500)
@given(ENTRIES, st.sampled_from(KEYS))
def test_no_entry_raises_or_reaches_the_typeset_reading(typed, key):
    verdict, reading = check_answer(typed, key), preview(typed, key)
    assert verdict.message
    assert bool(reading.latex) != bool(reading.message)
    assert "\\" not in re.sub(OUR_COMMANDS, "", reading.latex)
    assert not set(reading.latex) & set("<>&$\"'")
    assert all(not preview(offered, key).message for offered in reading.readings)


@seeded
@given(st.fractions(-(10**9), 10**9), st.integers(0, 6))
def test_every_displayed_key_is_accepted_and_three_units_out_is_not(value, decimals):
    key = NumberKey(value, decimals)
    assert check_answer(key_text(key), key).status == "correct"
    assert check_answer(f"{key_text(key)} + 3e-{decimals}", key).status == "incorrect"


def _combined(inner):
    operations = [
        ("({}) + ({})", lambda a, b: a + b),
        ("({}) − ({})", lambda a, b: a - b),
        ("({})({})", lambda a, b: a * b),
        ("-({}) × ({})²", lambda a, b: -a * b**2),
        (r"\frac{{{}}}{{({})^2 + 1}}", lambda a, b: a / (b**2 + 1)),
    ]
    return st.builds(
        lambda how, a, b: (how[0].format(a[0], b[0]), how[1](a[1], b[1])),
        st.sampled_from(operations),
        inner,
        inner,
    )


NUMERALS = st.sampled_from(
    [("3", Fraction(3)), ("0,25", Fraction(1, 4)), ("1 2/3", Fraction(5, 3)), ("2e1", Fraction(20))]
)
SYMBOLS = st.sampled_from(["n", "p", "RSS", "sigma", "btb", "2"]).map(
    lambda name: (name, sympy.Integer(2) if name == "2" else sympy.Symbol(name))
)


@seeded
@given(st.recursive(NUMERALS, _combined, max_leaves=8))
def test_working_has_its_exact_value_and_reads_back(worked):
    typed, value = worked
    verdict = check_answer(typed, value)
    assert verdict.value == value
    assert check_answer(verdict.read_as, value).value == value


@settings(seeded, max_examples=80)
@given(st.recursive(SYMBOLS, _combined, max_leaves=5))
def test_equal_rewritings_get_the_same_verdict(formula):
    typed, expression = formula
    rewritings = [str(rewrite(expression)) for rewrite in (sympy.expand, sympy.factor)]
    assume(max(map(len, rewritings)) < 300)
    for rewritten in [*rewritings, preview(typed, "n").read_as]:
        assert check_answer(rewritten, FormulaKey(typed)).status == "correct"
        assert check_answer(rewritten, FormulaKey(f"{typed} + 1")).status == "incorrect"

"""Builds a numeric or a choice `Part`, and links parts so that one may be worked from another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from string import Template, ascii_uppercase
from typing import TypeVar

from cpworkbook.marking.keys import ChoiceKey, NumberKey, WrongAnswer
from cpworkbook.problems.calculation import Calculation, Misreading, Misstep
from cpworkbook.problems.problem import Option, Part, Route
from cpworkbook.problems.writing import bracketed, equals, paragraphs

SomePart = TypeVar("SomePart", bound=Part)

_MOST_PLACES = 4


@dataclass(frozen=True, kw_only=True)
class NumberPart(Part):
    """A fill-in part with the working behind it, from which routes and distractors are made.

    `gives` names the answer as later workings name it among their givens. `is_blurred` says that
    the key cannot be told from zero or from some mistake, which was therefore left out.
    """

    key: NumberKey
    workings: tuple[Calculation, ...] = field(compare=False, repr=False)
    missteps: tuple[Misstep, ...] = field(compare=False, repr=False)
    gives: str = ""
    is_blurred: bool = False

    @property
    def misreadings(self) -> tuple[Misreading, ...]:
        """This part's mistakes, to be carried into whatever is worked from its answer."""
        return tuple(
            Misreading(step.mistake, self.gives, step.value, step.diagnosis)
            for step in self.missteps
        )


@dataclass(frozen=True, kw_only=True)
class Method:
    """How a number is found, from which its hints and its solution are written.

    `formula` and `numbers` are TeX, and in `numbers` `$name` stands for the given of that name.
    The rest are Markdown. `advice` replaces the hint that quotes the formula.
    """

    nudge: str
    reason: str
    formula: str
    numbers: str
    remark: str = ""
    advice: str = ""


def is_apart(first: Fraction, second: Fraction, decimals: int) -> bool:
    """Whether no rounding to these places, nor a tie, lets one number pass for the other."""
    if decimals == 0:
        return abs(first - second) >= 1
    return abs(first - second) >= Fraction(2, 10**decimals)


def number_part(
    prompt: str,
    working: Calculation,
    *,
    method: Method,
    missteps: Iterable[Misstep] = (),
    decimals: int = 2,
    is_proportion: bool = False,
    gives: str = "",
    other_ways: Sequence[Calculation] = (),
) -> NumberPart:
    """Asks for more places than `decimals` where that tells the key from a mistake or from zero."""
    value = working.value
    possible = [misstep for misstep in missteps if misstep.is_possible]
    rivals = [Fraction(0), *(misstep.value for misstep in possible)]
    while 0 < decimals < _MOST_PLACES and any(
        rival != value and not is_apart(value, rival, decimals) for rival in rivals
    ):
        decimals += 1
    kept = tuple(misstep for misstep in possible if is_apart(value, misstep.value, decimals))
    written = {name: bracketed(given) for name, given in working.givens.items()}
    numbers = Template(method.numbers).substitute(written)
    return NumberPart(
        prompt=prompt,
        key=NumberKey(value, decimals, is_proportion),
        solution=paragraphs(
            method.reason, f"$${method.formula} = {numbers} {equals(value)}$$", method.remark
        ),
        hints=(method.nudge, method.advice or f"Use ${method.formula}$.", f"Work out ${numbers}$."),
        wrong_answers=tuple(WrongAnswer(step.mistake, step.value, step.diagnosis) for step in kept),
        workings=(working, *other_ways),
        missteps=kept,
        gives=gives,
        is_blurred=not all(is_apart(value, rival, decimals) for rival in rivals),
    )


def with_preface(part: SomePart, *, hint: str = "", solution: str = "") -> SomePart:
    """A standard part whose givens must first be dug out of this problem's wording."""
    hints = (hint or part.hints[0], *part.hints[1:])
    return replace(part, hints=hints, solution=paragraphs(solution, part.solution))


def linked(*parts: Part) -> tuple[Part, ...]:
    """The parts of one problem, each with its routes from the answers before it."""
    return tuple(
        replace(part, routes=tuple(_routes(part, parts[:position])))
        if isinstance(part, NumberPart)
        else part
        for position, part in enumerate(parts)
    )


def _routes(part: NumberPart, earlier: Sequence[Part]) -> Iterator[Route]:
    for working in part.workings:
        inputs = working.inputs
        # Matching on the value too keeps model A's Cp out of model B's error.
        sources = {
            source.gives: position
            for position, source in enumerate(earlier)
            if isinstance(source, NumberPart) and inputs.get(source.gives) == source.key.value
        }
        for size in range(1, len(sources) + 1):
            for names in combinations(sources, size):
                yield _route(working, {name: sources[name] for name in names})


def _route(working: Calculation, sources: dict[str, int]) -> Route:
    def work(*answers: Fraction) -> Fraction:
        return working.but(**dict(zip(sources, answers, strict=True))).value

    return Route(tuple(sources.values()), work)


@dataclass(frozen=True)
class Choice:
    """An option, with the named mistakes that lead to it and their diagnoses."""

    text: str
    explanation: str
    is_right: bool = False
    mistakes: tuple[tuple[str, str], ...] = ()


def choice_part(
    prompt: str, choices: Sequence[Choice], *, solution: str, hints: Sequence[str]
) -> Part:
    """A part with one right option. A mistake that leads to that option is left out."""
    lettered = dict(zip(ascii_uppercase, choices, strict=False))
    right = [letter for letter, choice in lettered.items() if choice.is_right]
    if len(right) != 1:
        raise ValueError(f"A choice needs exactly one right option, and this has {len(right)}.")
    return Part(
        prompt=prompt,
        key=ChoiceKey(right[0], len(choices)),
        solution=solution,
        hints=tuple(hints),
        wrong_answers=tuple(
            WrongAnswer(mistake, letter, diagnosis)
            for letter, choice in lettered.items()
            if not choice.is_right
            for mistake, diagnosis in choice.mistakes
        ),
        options=tuple(Option(choice.text, choice.explanation) for choice in choices),
    )

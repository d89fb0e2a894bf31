"""A derivation: a starting expression, and what each rule in turn makes of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sympy import Basic

from cpworkbook.theory.notation import Equation, latex, text
from cpworkbook.theory.rules import Rule, substitution


@dataclass(frozen=True)
class Step:
    expression: Basic
    rule: Rule

    @property
    def latex(self) -> str:
        return latex(self.expression)

    @property
    def reason(self) -> str:
        """The rule, in Markdown."""
        return ": ".join(filter(None, [self.rule.name, self.rule.statement]))


@dataclass(frozen=True, repr=False)
class Derivation:
    """Displays as a table of numbered lines, each with its reason."""

    start: Basic
    steps: tuple[Step, ...]
    first_number: int = 1

    @property
    def result(self) -> Basic:
        return self.steps[-1].expression if self.steps else self.start

    @property
    def conclusion(self) -> Equation:
        return Equation(self.start, self.result)

    def lines(self, first: int, last: int) -> "Derivation":
        """The lines numbered from `first` to `last`, for reading a stage at a time."""
        end = self.first_number + len(self.steps) - 1
        if not self.first_number <= first <= last <= end:
            raise ValueError(f"The lines run from {self.first_number} to {end}.")
        kept = self.steps[first - self.first_number : last - self.first_number + 1]
        return Derivation(self.start, kept, first)

    def as_rule(self, name: str, *, bracket: bool = False) -> Rule:
        """What has been derived may be used in later derivations."""
        return substitution(name, self.start, self.result, bracket=bracket)

    @property
    def markdown(self) -> str:
        rows = [f"| Line | ${latex(self.start)}$ | Why |", "|--:|:--|:--|"]
        rows += [
            f"| {number} | $= {step.latex}$ | {step.reason} |"
            for number, step in enumerate(self.steps, self.first_number)
        ]
        return "\n".join(rows)

    def _repr_markdown_(self) -> str:
        return self.markdown

    def __repr__(self) -> str:
        rows = [f"  = {text(step.expression)}    [{step.rule.name}]" for step in self.steps]
        return "\n".join([text(self.start), *rows])


def derive(start: Basic, plan: Iterable[Rule | Sequence[Rule]]) -> Derivation:
    """Apply rules in order. One that changes nothing leaves no line; a list shares one line."""
    steps = []
    expression = start
    for stage in plan:
        before, used = expression, []
        for rule in [stage] if isinstance(stage, Rule) else stage:
            changed = rule.apply(expression)
            if changed != expression:
                used.append(rule)
            expression = changed
        if expression != before:
            steps.append(Step(expression, _together(used)))
    return Derivation(start, tuple(steps))


def _together(used: list[Rule]) -> Rule:
    def apply(expression: Basic) -> Basic:
        for rule in used:
            expression = rule.apply(expression)
        return expression

    statements = dict.fromkeys(rule.statement for rule in used if rule.statement)
    return Rule(used[0].name, " and ".join(statements), apply)

"""Hints for a proof, taken from the rules that the course's own derivation applies."""

from functools import cache

from cpworkbook.marking.typeset import latex
from cpworkbook.proofs.lines import read_line
from cpworkbook.proofs.milestones import passed_after
from cpworkbook.proofs.proof import Line, Proof
from cpworkbook.proofs.tasks import Task


@cache
def _model_lines(task: Task) -> tuple[Line, ...]:
    lines, passed = [], 0
    for step in task.derivation().steps:
        (tree,) = read_line(step.latex)
        passed = passed_after(tree, passed)
        lines.append(Line(tree, passed))
    return tuple(lines)


def _shows_zero(line: Line) -> bool:
    return any(node.label == "0" for node in line.tree.walk())


def hints(proof: Proof) -> list[str]:
    """Markdown hints as far as the next milestone: each rule, and then the line that it gives."""
    if proof.is_finished:
        return []
    model = _model_lines(proof.task)
    end = next(place for place, line in enumerate(model) if line.passed > proof.passed)
    # A learner on another route picks up the derivation from their last milestone.
    written = {latex(line.tree) for line in proof.lines}
    done = [place for place in range(end) if latex(model[place].tree) in written]
    level = [place for place in range(end) if model[place].passed == proof.passed > 0]
    if not set(level) & set(done):
        done += [place for place in level if not _shows_zero(model[place])][:1]
    found = []
    for step in proof.task.derivation().steps[max(done, default=-1) + 1 : end + 1]:
        found += [f"{step.reason}.", f"That leads to ${step.latex}$."]
    return found

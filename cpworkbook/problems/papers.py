"""Exam papers, for the mock exam and for printing."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from random import Random
from typing import TypeVar

from cpworkbook.problems.catalogue import (
    SHAPES,
    check_family,
    checked_count,
    draw_seed,
    make_problem,
    problem_families,
)
from cpworkbook.problems.problem import Problem

Card = TypeVar("Card")

MOST_QUESTIONS = 100

_CONCEPTS = "concepts"
_LEVEL_MIX = (2, 1, 3, 2)
_MOST_TRIES = 200


def make_paper(
    seed: int, *, questions: int = 10, skills: Iterable[str] | None = None, variant: int = 0
) -> tuple[Problem, ...]:
    """Single-part questions across the skills, about half of them conceptual if that is one.

    The variants of a seed have the same skills, levels and formats in the same order.
    """
    seed, variant = checked_count(seed, "seed"), checked_count(variant, "variant")
    if not 1 <= checked_count(questions, "number of questions") <= MOST_QUESTIONS:
        raise ValueError(f"A paper has from 1 to {MOST_QUESTIONS} questions, not {questions}.")
    rng = Random(f"paper/{seed}")
    order = _skill_order(_chosen_skills(skills), questions, rng)
    levels = islice(_dealt(_LEVEL_MIX, rng), questions)
    paper: list[Problem] = []
    for skill, level in zip(order, list(levels), strict=True):
        first_seed = draw_seed(rng, level=level, single_part=True) + variant * SHAPES
        asked = {problem.question_markdown for problem in paper}
        for problem_seed in islice(count(first_seed, 101 * SHAPES), _MOST_TRIES):
            problem = make_problem(skill, problem_seed)
            if problem.question_markdown not in asked:
                paper.append(problem)
                break
        else:
            raise ValueError(f"{skill} has too few different questions for a paper this long.")
    return tuple(paper)


def _chosen_skills(skills: Iterable[str] | None) -> list[str]:
    if skills is None:
        return list(problem_families())
    named = [skills] if isinstance(skills, str) else list(skills)
    if not named:
        raise ValueError("A paper needs at least one skill.")
    for skill in named:
        check_family(skill)
    return [skill for skill in problem_families() if skill in named]


def _skill_order(skills: Sequence[str], questions: int, rng: Random) -> list[str]:
    others = [skill for skill in skills if skill != _CONCEPTS]
    if not others:
        return [_CONCEPTS] * questions
    order = [_CONCEPTS] * (questions // 2 if _CONCEPTS in skills else 0)
    order += islice(_dealt(others, rng), questions - len(order))
    rng.shuffle(order)
    return order


def _dealt(pack: Sequence[Card], rng: Random) -> Iterator[Card]:
    """The pack in shuffled rounds, so that nothing comes twice before everything has come once."""
    while True:
        yield from rng.sample(pack, len(pack))

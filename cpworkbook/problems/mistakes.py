"""The named mistakes: what each is called, and the lesson that cures it."""

from dataclasses import dataclass

from cpworkbook.problems import lessons


@dataclass(frozen=True)
class Mistake:
    title: str
    lesson: lessons.Lesson


# Progress files store these names, so they never change.
MISTAKES = {
    "n-left-out": Mistake("Leaving out −n", lessons.PREDICTION_ERROR),
    "intercept-uncounted": Mistake("Not counting the intercept", lessons.PROJECTIONS),
    "p-for-2p": Mistake("Using p in place of 2p", lessons.PREDICTION_ERROR),
    "own-variance": Mistake("Using the candidate's own variance", lessons.VARIANCE),
    "divided-by-n": Mistake("Dividing by n, not the degrees of freedom", lessons.VARIANCE),
    "wrong-units": Mistake("Mixing up Cp and squared units", lessons.PREDICTION_ERROR),
    "wrong-target": Mistake("Answering for the other target", lessons.PREDICTION_ERROR),
    "sd-for-variance": Mistake("Using σ for σ²", lessons.EXPECTED_RSS),
    "factor-as-one": Mistake("Counting a factor as one coefficient", lessons.PROJECTIONS),
    "aliased-counted": Mistake("Counting an aliased column", lessons.PROJECTIONS),
    "bias-dropped": Mistake("Dropping the bias term", lessons.EXPECTED_RSS),
    "larger-chosen": Mistake("Choosing the larger criterion", lessons.PREDICTION_ERROR),
    "other-convention": Mistake("Using another book's convention", lessons.EXAM),
    "sign-of-p": Mistake("Mixing up n − p and n + p", lessons.EXPECTED_RSS),
    "smallest-rss": Mistake("Judging by training error", lessons.TRAINING_ERROR),
    "2p-for-p": Mistake("Using 2p where p belongs", lessons.PREDICTION_ERROR),
    "variance-dropped": Mistake("Dropping the variance term", lessons.PREDICTION_ERROR),
    "smaller-chosen": Mistake("Choosing the smaller adjusted R²", lessons.OTHER_CRITERIA),
}

"""Why an entry cannot be read, and the limits past which none is."""

MAX_LENGTH = 400
MAX_BRACKETS = 20
MAX_DEPTH = 100
MAX_EXPONENT = 1000
MAX_DIGITS = 1000

_CONTEXT = 14


class UnreadableError(ValueError):
    """`readings` are the texts that an ambiguous entry might have meant."""

    def __init__(self, message: str, readings: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.readings = readings


def refuse_at(text: str, place: int, trouble: str, advice: str) -> UnreadableError:
    """A refusal that quotes the entry with a pointer at the place."""
    start, end = max(place - _CONTEXT, 0), place + _CONTEXT
    before = ("…" if start else "") + text[start:place]
    after = text[place:end] + ("…" if end < len(text) else "")
    if f"“{text}”" in trouble:
        return UnreadableError(f"{trouble}. {advice}")
    return UnreadableError(f"{trouble}, at “{before}▸{after}”. {advice}")

"""Python's own errors, cut to the learner's lines, and the one that stops their code."""

import builtins
import inspect
import traceback
from contextlib import suppress
from types import FrameType
from typing import TypedDict

FILE_NAME = "<your code>"
LONGEST_MESSAGE = 500
BUILT_INS = vars(builtins)
BUILT_INS_AT_FIRST = dict(BUILT_INS)


class Described(TypedDict):
    line: int | None
    message: str


def is_learners(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE_NAME


def learners_frame() -> FrameType | None:
    """The innermost call of the learner's code that is running now."""
    frame = inspect.currentframe()
    while frame and not is_learners(frame):
        frame = frame.f_back
    return frame


def last_line_of(error: BaseException) -> str:
    """As a traceback ends. Only these errors gain a "Did you mean", which is slow to find."""
    if isinstance(error, NameError | AttributeError | ImportError):
        report = traceback.TracebackException.from_exception(error, lookup_lines=False)
        return next(iter(report.format_exception_only())).strip()
    # An error of the learner's own making may fail to give its text.
    with suppress(BaseException):
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    return type(error).__name__


def built_in_to_blame(error: BaseException) -> str | None:
    """One that was changed, if the error is not in the learner's lines. It calls no built-in."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    if frames and is_learners(frames[-1]):
        return None
    for name, original in BUILT_INS_AT_FIRST.items():
        if BUILT_INS.get(name) is not original:
            return name
    return None


def place_in_neighbour(error: BaseException) -> str:
    """The learner's other files are the only ones whose names have no folder."""
    places = [
        f" ({frame.f_code.co_filename}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename.removesuffix(".py").isidentifier()
    ]
    return places[-1] if places else ""


def describe(error: BaseException) -> Described:
    if name := built_in_to_blame(error):
        message = f"It changed Python's built-in {name}, which the checker needs."
        return {"line": None, "message": message}
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        return {"line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_learners(frame)]
    message = last_line_of(error)[:LONGEST_MESSAGE] + place_in_neighbour(error)
    return {"line": lines[-1] if lines else None, "message": message}


class Stop(BaseException):
    """Ends the learner's code. It is no Exception, so that `except Exception` lets it through."""


def or_stop[Answer](answer: Answer | None) -> Answer:
    """The host's answer. It gives none when the code must stop."""
    if answer is None:
        raise Stop
    return answer

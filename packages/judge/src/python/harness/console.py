"""Runs a whole program, with the host at its keyboard."""

import builtins
import os
import sys
import time
from contextlib import suppress

from halve_host import note_turn

from .instrument import TURN
from .stop import Stop
from .streams import Input, Output, Unheard

TURNS_A_CHARACTER = 5
TURNS_A_BATCH = 500_000

turns_left = 0
turns_in_reserve = 0


def count_turn(line: int, names: str) -> bool:
    """A program takes millions of turns, too many to tell the host of each."""
    global turns_left
    turns_left -= 1
    if turns_left < 0:
        if turns_in_reserve == 0:
            raise Stop
        # A sign of life, or a slow machine would take a long run for a hang.
        note_turn(line)
        allow(turns_in_reserve)
    return True


def allow(turns: int) -> None:
    global turns_left, turns_in_reserve
    turns_left = turns if turns < TURNS_A_BATCH else TURNS_A_BATCH
    turns_in_reserve = turns - turns_left


def stop() -> Stop:
    """A program may catch this, but then cannot take another turn."""
    allow(0)
    return Stop()


def do_nothing(*_: object) -> int:
    return 0


def connect() -> None:
    """To pause, or to clear the screen, is harmless in a game and only slows its marking."""
    setattr(builtins, TURN, count_turn)
    time.sleep = os.system = do_nothing
    os._exit = sys.exit


def start_afresh(turns: int) -> Output:
    output = Output(turns // TURNS_A_CHARACTER, stop)
    for name, stream in {"stdin": Input(output), "stdout": output, "stderr": Unheard()}.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    allow(turns)
    return output


def finish(output: Output) -> str:
    """The program may have wrapped the stream in one that holds text back."""
    with suppress(BaseException):
        sys.stdout.flush()
    return output.take()

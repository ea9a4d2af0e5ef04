"""Runs a whole program, with the host at its keyboard."""

import builtins
import io
import os
import sys
import time
from typing import override

from halve_host import note_turn, type_line

from .instrument import TURN
from .stop import Stop

MOST_CHARACTERS_UNREAD = 20_000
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


class Stream(io.TextIOBase):
    def reconfigure(self, **_: object) -> None:
        """A real console's streams have this."""


class Output(Stream):
    text = ""
    is_flushed = True
    line_buffering = False

    @override
    def reconfigure(self, **options: object) -> None:
        self.line_buffering = bool(options.get("line_buffering", self.line_buffering))

    @override
    def write(self, text: str) -> int:
        self.text += text[:MOST_CHARACTERS_UNREAD]
        self.is_flushed = self.line_buffering and "\n" in text
        if len(self.text) > MOST_CHARACTERS_UNREAD:
            raise stop()
        return len(text)

    @override
    def flush(self) -> None:
        self.is_flushed = True

    def take(self) -> str:
        text, self.text = self.text, ""
        return text


class Unheard(Stream):
    @override
    def write(self, text: str) -> int:
        return len(text)


class Input(Stream):
    @override
    def readline(self, size: int = -1, /) -> str:
        line = type_line(output.take(), output.is_flushed)
        if line is None:
            raise stop()
        return line + "\n"


output = Output()


def do_nothing(*_: object) -> int:
    return 0


def connect() -> None:
    """To pause, or to clear the screen, is harmless in a game and only slows its marking."""
    setattr(builtins, TURN, count_turn)
    time.sleep = os.system = do_nothing


def start_afresh(turns: int) -> None:
    global output
    output = Output()
    sys.stdin, sys.stdout, sys.stderr = Input(), output, Unheard()
    allow(turns)

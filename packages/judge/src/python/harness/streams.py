"""What a whole program has for `sys.stdin`, `sys.stdout` and `sys.stderr`."""

import io
from collections.abc import Buffer, Callable
from typing import BinaryIO, cast, override

from halve_host import type_line

CHARACTERS_KEPT = 20_000
END_OF_INPUT = "\x04"

type Stopper = Callable[[], BaseException]


class Bytes(io.RawIOBase):
    """What a real console's stream has as its `buffer`."""

    def __init__(self, stream: io.TextIOBase) -> None:
        self.stream = stream

    @override
    def readable(self) -> bool:
        return True

    @override
    def writable(self) -> bool:
        return True

    @override
    def readline(self, size: int | None = -1, /) -> bytes:
        return self.stream.readline().encode()

    @override
    def read(self, size: int = -1, /) -> bytes:
        return self.readline()

    @override
    def write(self, data: Buffer, /) -> int:
        self.stream.write(bytes(data).decode(errors="replace"))
        return len(bytes(data))

    @override
    def flush(self) -> None:
        self.stream.flush()


class Stream(io.TextIOBase):
    encoding = "utf-8"

    @property
    def buffer(self) -> Bytes:
        return Bytes(self)

    @override
    def detach(self) -> BinaryIO:
        return cast("BinaryIO", self.buffer)

    def reconfigure(self, **_: object) -> None:
        """A real console's streams have this."""


class Output(Stream):
    """Keeps the end of what was printed since a line was last read."""

    is_flushed = True
    line_buffering = False

    def __init__(self, most_characters: int, stop: Stopper) -> None:
        self.most_characters = max(most_characters, CHARACTERS_KEPT)
        self.stop = stop
        self.text = ""
        self.characters = 0

    @override
    def reconfigure(self, **options: object) -> None:
        self.line_buffering = bool(options.get("line_buffering", self.line_buffering))

    @override
    def write(self, text: str) -> int:
        self.text = (self.text + text)[-CHARACTERS_KEPT:]
        self.characters += len(text)
        self.is_flushed = self.line_buffering and "\n" in text
        if self.characters > self.most_characters:
            raise self.stop()
        return len(text)

    @override
    def flush(self) -> None:
        self.is_flushed = True

    def take(self) -> str:
        text, self.text, self.characters = self.text, "", 0
        return text


class Unheard(Stream):
    @override
    def write(self, text: str) -> int:
        return len(text)


class Input(Stream):
    def __init__(self, output: Output) -> None:
        self.output = output

    @override
    def readline(self, size: int = -1, /) -> str:
        line = type_line(self.output.take(), self.output.is_flushed)
        if line is None:
            raise self.output.stop()
        return "" if line == END_OF_INPUT else line + "\n"

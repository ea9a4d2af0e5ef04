"""Makes every source of chance repeat, so that a program's marks do."""

import datetime
import inspect
import os
import random
import time
from typing import Self, override

from .library import CLOCKS

type Seed = int | float | str | bytes | bytearray | None

YEAR = 365 * 86_400

seed_generator = random.Random.seed
seed_module = random.seed
draw_bits = random.getrandbits
# It runs on from play to play, as the system's own would, but is the same in every marking.
system = random.Random(0)
ticks = random.Random(0)
now = 0.0


def set_state(seed: int) -> None:
    """Each state of `random` has its own time of day."""
    global now
    seed_module(seed)
    seed_generator(ticks, -1 - seed)
    now = ticks.uniform(50 * YEAR, 51 * YEAR)


def look_at_clock() -> float:
    global now
    now += ticks.uniform(1, 2)
    return now


class Moment(datetime.datetime):
    @classmethod
    @override
    def now(cls, tz: datetime.tzinfo | None = None) -> Self:
        return cls.fromtimestamp(look_at_clock(), tz)


def or_drawn(seed: Seed) -> Seed:
    return draw_bits(64) if seed is None else seed


def seed_module_repeatably(a: Seed = None, version: int = 2) -> None:
    seed_module(or_drawn(a), version)


def take_over() -> None:
    for name in vars(random)["__all__"]:
        setattr(random, name, inspect.unwrap(getattr(random, name)))
    random.seed = seed_module_repeatably
    random.Random.seed = lambda self, a=None, version=2: seed_generator(self, or_drawn(a), version)
    for name in ("random", "getrandbits", "randbytes"):
        setattr(random.SystemRandom, name, staticmethod(getattr(system, name)))
    os.urandom = system.randbytes
    for clock in CLOCKS:
        setattr(time, clock, look_at_clock)
        setattr(time, f"{clock}_ns", lambda: int(look_at_clock()) * 10**9 + ticks.randrange(10**9))
    datetime.datetime = Moment

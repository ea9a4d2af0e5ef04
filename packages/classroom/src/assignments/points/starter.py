"""Guess for points. Write the three functions first, and then the game."""

import random


def generate_guess(start, end):
    """Return a secret from start to end, or from 1 to 100 if that range will not do."""
    # This ignores start and end. Use them.
    return random.randint(1, 100)


def check_guess(guess, secret):
    """Return the points that the guess earns."""


def update_points(total, points):
    """Return the new total."""


print("Let's play the number Guessing Game")
top = input("What range do you want to play for? ")
# Play a round, then offer another, and at last say goodbye.

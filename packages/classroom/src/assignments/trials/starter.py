"""Race four strategies. Each function returns how many guesses it needs for a secret."""

import random


def brute_force(secret):
    """Count up from 1."""


def at_random(secret):
    """Pick any number that is still possible."""


def binary(secret):
    """Pick the middle of the numbers that are still possible."""


def by_ten(secret):
    """Try 10, 20, 30 and so on, then come down by one."""


trials = int(input("Enter the number of trials "))
for _ in range(trials):
    secret = random.randint(1, 100)
    # Give the secret to all four, and add to their totals.
# Print the table, and offer another run.

import random


def count_guesses(secret, choose):
    low, high = 1, 100
    guesses = 1
    guess = choose(low, high)
    while guess != secret:
        if guess < secret:
            low = guess + 1
        else:
            high = guess - 1
        guess = choose(low, high)
        guesses += 1
    return guesses


def brute_force(secret):
    guess = 1
    while guess != secret:
        guess += 1
    return guess


def at_random(secret):
    return count_guesses(secret, random.randint)


def binary(secret):
    return count_guesses(secret, lambda low, high: (low + high) // 2)


def by_ten(secret):
    return count_guesses(secret, lambda low, high: min(low + 9, high))


METHODS = {"Brute Force": brute_force, "Random": at_random, "Binary": binary, "By Ten": by_ten}


def ask_trials():
    while True:
        try:
            trials = int(input("Enter the number of trials "))
        except ValueError:
            print("Please enter a whole number.")
            continue
        if trials > 0:
            return trials
        print("The number of trials must be greater than 0")


def wants_another():
    while True:
        answer = input("Do you want to run again? Y/YES/N/NO ==> ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer in ("y", "yes")
        print("You must enter Y/YES/N or NO only")


while True:
    trials = ask_trials()
    totals = dict.fromkeys(METHODS, 0)
    for _ in range(trials):
        secret = random.randint(1, 100)
        for name, method in METHODS.items():
            totals[name] += method(secret)
    print(f"{'Method':<20}{'Guesses/Trial':>23}")
    print("=" * 43)
    for name, total in totals.items():
        print(f"{name:<20}{total / trials:>23.4f}")
    if not wants_another():
        break

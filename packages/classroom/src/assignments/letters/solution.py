import random
import string


def level_for(guesses):
    if guesses < 5:
        return "Expert"
    if guesses > 10:
        return "Beginner"
    return "Intermediate"


def play_round():
    secret = random.choice(string.ascii_lowercase)
    guesses = 0
    worst = "not available"
    farthest = 0
    print("I am thinking of a letter between a and z.")
    while True:
        guess = input("Take a guess: ").strip().lower()
        if guess == "":
            continue
        guesses += 1
        if len(guess) != 1 or guess not in string.ascii_lowercase:
            print("Invalid input")
            continue
        if guess == secret:
            break
        if guess < secret:
            print("Your guess is too low.")
        else:
            print("Your guess is too high.")
        distance = abs(ord(guess) - ord(secret))
        if distance > farthest:
            worst, farthest = guess, distance
    print("Good job, you guessed the correct letter!")
    print("---MY STATS---")
    print("Number of Guesses:", guesses)
    print("Level:", level_for(guesses))
    print("Worst Letter Guess:", worst)
    return guesses


def wants_another():
    while True:
        answer = input("Would you like to play again? Y/N ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer in ("y", "yes")
        print("Please answer yes or no.")


print("Welcome to Guessing Game!")
print("This is a simple game where you will have to guess a secret letter.")
print("After each game you can check under 'MY STATS' to see how you did!")
counts = [play_round()]
while wants_another():
    counts.append(play_round())

average = sum(counts) / len(counts)
print("---SUMMARY STATS---")
print("Lowest Number of Guesses:", min(counts))
print("Highest Number of Guesses:", max(counts))
print("Average Number of Guesses:", round(average, 2))
print("Overall Level:", level_for(average))

"""Write a guesser. To try it, run it and type the answers yourself."""

low = 1
high = 1000

# This makes one poor guess. Choose better, and keep going until the answer is "correct".
guess = low
print(guess, flush=True)
answer = input()

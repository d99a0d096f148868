"""A right solution of Alphabetic Mastermind."""

import random
import string


def get_guess():
    while True:
        guess = input("\nEnter a 3 letter sequence: ").strip()
        if any(letter not in string.ascii_lowercase for letter in guess):
            print("\nIllegal character! Try again.")
        elif len(set(guess)) < 3:
            print("\nAll letters must be distinct! Try again.")
        else:
            return guess


def play():
    secret, count = "".join(random.sample(string.ascii_lowercase, 3)), 1
    while (guess := get_guess()) != secret:
        hits = sum(ours == theirs for ours, theirs in zip(secret, guess))
        matches = len(set(secret) & set(guess)) - hits
        print(f"\n{hits} hit{'s' * (hits != 1)}\n{matches} match{'es' * (matches != 1)}")
        count += 1
    print(f"\nCongratulations! It took you {count} guesses to get the correct answer.")


def wants_another():
    question = "\nWould you like to play another game? Type Y or N (then hit <RETURN>): "
    while (answer := input(question).strip()) not in ("Y", "y", "N", "n"):
        print("\nInvalid answer! Try again.")
    return answer in "Yy"


print("MASTERMIND")
play()
while wants_another():
    play()
print("\nGame Over.")

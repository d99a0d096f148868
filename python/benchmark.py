"""Reviews of random classic games, in Python and with a process for each game.

Usage: python python/benchmark.py PROGRAM
"""

import json
import random
import resource
import subprocess
import sys
import time
from collections.abc import Iterator

import mastermind

COMPARED_GAMES = 2_000
GAMES_FOR_MEMORY = 100_000


def random_games(coach: mastermind.Coach, count: int, seed: int) -> Iterator[list[str]]:
    """The player guesses at random among the codes that fit."""
    choose, secrets = random.Random(seed).choice, coach.rules.secrets()
    for _ in range(count):
        secret, guess = choose(secrets), choose(secrets)
        rows = [f"{guess}={coach.rules.score(secret, guess)}"]
        while guess != secret:
            guess = choose(coach.candidates(rows))
            rows.append(f"{guess}={coach.rules.score(secret, guess)}")
        yield rows


def peak_mib() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def compare(program: str) -> None:
    games = list(random_games(mastermind.Coach(), COMPARED_GAMES, seed=1))
    start, coach = time.perf_counter(), mastermind.Coach()
    ours = [coach.review(rows) for rows in games]
    middle = time.perf_counter()
    outputs = [subprocess.check_output([program, "review", "--json", *rows]) for rows in games]
    end = time.perf_counter()
    if [review.to_dict() for review in ours] != [json.loads(output) for output in outputs]:
        sys.exit("The reviews differ.")
    print(f"In Python:              {len(games) / (middle - start):7.0f} games a second")
    print(f"A process for each one: {len(games) / (end - middle):7.0f} games a second")
    print(f"Ratio:                  {(end - middle) / (middle - start):7.1f}")


def watch_memory() -> None:
    coach = mastermind.Coach()
    for done, rows in enumerate(random_games(coach, GAMES_FOR_MEMORY, seed=2), 1):
        coach.review(rows)
        if done in (1_000, 10_000, 50_000, GAMES_FOR_MEMORY):
            print(f"After {done:7,} games:    {peak_mib():7.0f} MiB at most", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    watch_memory()
    compare(sys.argv[1])

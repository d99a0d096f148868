from collections import defaultdict
from functools import cache

import pytest

from mastermind import Coach, Rules


def totals_by_brute_force(rules, codes):
    guesses = rules.guesses()
    reply = cache(lambda code, guess: str(rules.score(code, guess)))

    def parts(codes, guess):
        by_reply = defaultdict(list)
        for code in codes:
            if code != guess:
                by_reply[reply(code, guess)].append(code)
        return [tuple(part) for part in by_reply.values()]

    def total_after(codes, guess):
        return len(codes) + sum(map(least_total, parts(codes, guess)))

    @cache
    def least_total(codes):
        return min(total_after(codes, it) for it in guesses if parts(codes, it) != [codes])

    return {guess: total_after(tuple(codes), guess) for guess in guesses}


@pytest.mark.parametrize(
    ("keywords", "rows"),
    [
        ({"pegs": 3, "colors": 3}, []),
        ({"pegs": 3, "colors": 4}, ["112=1,0"]),
        ({"pegs": 2, "colors": 5, "distinct": True, "free_guesses": True}, []),
        ({"pegs": 3, "colors": 3, "scoring": "total"}, ["112=2"]),
        ({"words": ["bat", "cat", "hat", "mat", "him"], "guess_words": ["chm"]}, []),
    ],
)
def test_every_legal_guess_has_the_cost_that_brute_force_gives(keywords, rows):
    coach = Coach(Rules(**keywords))
    codes, costs = coach.candidates(rows), coach.costs(rows, exact=True)
    totals = totals_by_brute_force(coach.rules, codes)
    least = min(totals.values())
    assert costs.proven and costs.expected == pytest.approx(least / len(codes))
    assert costs == pytest.approx({it: (totals[it] - least) / len(codes) for it in totals})
    guess = coach.rules.guesses()[-1]
    assert coach.cost(rows, guess).cost == pytest.approx(costs[guess])


def test_estimates_say_so_and_exact_proves_them():
    coach, rows = Coach("bulls-cows"), ["0123=1,1", "0456=0,1"]
    opening = Coach("super").costs()
    assert (len(opening), opening.proven, min(opening.values())) == (32768, False, 0)
    assert opening["11111"] == opening["88888"] > opening["11223"]
    exact = coach.costs(rows, exact=True)
    assert exact.proven and coach.hint(rows, strategy="optimal").guess in exact.best


def test_hard_mode_lists_only_the_guesses_that_it_allows():
    costs = Coach(Rules(pegs=3, colors=3, scoring="positions", hard=True)).costs(["123=G.."])
    assert len(costs) == 9 and all(guess.startswith("1") for guess in costs)

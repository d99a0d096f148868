import copy
import subprocess
import sys

import gymnasium
import numpy
import pytest
from gymnasium.utils.env_checker import check_env

from mastermind import Env, Error, Rules


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rules",
    [
        "classic",
        "alphabetic",
        Rules("words", hard=True),
        Rules(colors=3, scoring="total", blanks=True),
        Rules(colors=3, scoring="exact"),
    ],
)
def test_gymnasiums_checker(rules):
    check_env(gymnasium.make("Mastermind-v0", rules=rules, reward="cost").unwrapped)


def test_it_needs_nothing_without_gymnasium():
    script = """
import sys
sys.modules["gymnasium"] = sys.modules["numpy"] = None
import mastermind
env = mastermind.Env(max_guesses=2)
env.reset(options={"secret": "3632"})
assert env.step("1122")[0] == [[0, 0, 1, 1, 1, 0], [-1] * 6]
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_rewards_are_the_costs_of_a_review_or_the_win():
    by_cost, by_win = Env(reward="cost"), Env(costs=False)
    for env in by_cost, by_win:
        env.reset(options={"secret": "3632"})
    actions = ["1111", 7, numpy.int64(500), "3632"]
    steps = [by_cost.step(action) for action in actions]
    turns = by_cost.coach.review(by_cost.rows).rows
    assert [turn.guess for turn in turns[1:3]] == [Rules().guesses()[it] for it in (7, 500)]
    for (_, reward, terminated, truncated, info), turn in zip(steps, turns, strict=True):
        assert (-reward, info["cost"], info["remaining"]) == (turn.cost, turn.cost, turn.after)
        assert (info["proven"], terminated, truncated) == (True, turn.exact == 4, False)
    assert [by_win.step(action)[1] for action in actions] == [0, 0, 0, 1]
    with pytest.raises(Error, match="reset"):
        by_win.step(0)


def test_an_illegal_guess_does_what_was_chosen():
    def outcomes(illegal):
        env = Env(illegal=illegal, illegal_reward=-3, max_guesses=2)
        env.reset(seed=1)
        _, reward, terminated, _, info = env.step("12")
        assert (reward, info["error"], info["remaining"]) == (-3, "wrong-length", 1296)
        return [terminated] if terminated else [terminated, env.step(-1)[2]]

    assert [outcomes(it) for it in ("skip", "waste", "end")] == [[False] * 2, [False, True], [True]]
    env = Env(Rules(colors=3, scoring="positions", hard=True), illegal="raise")
    env.reset(options={"secret": "1233"})
    env.step("1111")
    with pytest.raises(Error) as raised:
        env.step("2222")
    assert raised.value.code == "hard-mode" and env.step("1233")[2]


def test_a_seed_fixes_later_games_and_a_copy_plays_on_alone():
    def secrets(env):
        env.reset(seed=4)
        return [(env.step(0)[4]["secret"], env.reset())[0] for _ in range(5)]

    first = secrets(Env(max_guesses=1))
    assert first == secrets(Env(max_guesses=1)) and len(set(first)) > 1
    assert first[0] == Rules().secret(4)
    env = Env("gotw")
    env.reset(options={"secret": "RGBB"})
    assert copy.deepcopy(env).step("RGBB")[2] and env.rows == []
    assert [env.step("RRRR")[2:4] for _ in range(30)][-2:] == [(False, False), (False, True)]

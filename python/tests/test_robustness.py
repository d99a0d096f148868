"""Bad input, other processes and threads, Ctrl-C, and a user's text in a notebook."""

import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import mastermind
from mastermind import Board, Coach, Env, Error, Rules, riddles, solve


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Rules("chess"), "usage"),
        (lambda: Rules(pegs=-1), "usage"),
        (lambda: Rules(pegs="4"), "usage"),
        (lambda: Rules(pegs=10**30), "usage"),
        (lambda: Rules(pegs=99), "impossible-rules"),
        (lambda: Rules(colors=4, symbols="RGB"), "usage"),
        (lambda: Rules(words=[]), "usage"),
        (lambda: Rules(words="no such file"), "io"),
        (lambda: Rules(words=5), "usage"),
        (lambda: Rules().score("1122", "\ud800"), "usage"),
        (lambda: Rules().score("1122", None), "usage"),
        (lambda: Rules().score("1122", "1127"), "unknown-symbol"),
        (lambda: Rules(pegs=16, colors=10).secrets(), "too-large"),
        (lambda: Coach(5), "usage"),
        (lambda: Coach().hint(None), "usage"),
        (lambda: Coach().hint([("1122", 1, 0)]), "usage"),
        (lambda: Coach().hint([("1122", (3, 2))]), "bad-feedback"),
        (lambda: Coach().hint(["1122=1,0", "1122=0,0"]), "no-code-fits"),
        (lambda: Coach().hint(strategy="best"), "usage"),
        (lambda: Coach().hint(guesses_left=0), "usage"),
        (lambda: Coach().review(["1122=1,0"], secret="5555"), "bad-feedback"),
        (lambda: Coach().review(["1122=4,0", "1122=4,0"]), "row-after-win"),
        (lambda: Coach(Rules(pegs=7, colors=7)).costs(exact=True), "too-large"),
        (lambda: Coach(Rules(pegs=16, colors=10)).costs(), "too-large"),
        (lambda: Coach(Rules(pegs=16, colors=10)).candidates(), "too-large"),
        (lambda: solve(threads=0), "usage"),
        (lambda: solve(time_limit=float("nan")), "usage"),
        (lambda: solve("gotw", "optimal", max_guesses=2), "no-strategy"),
        (lambda: solve(tree="no/such/folder/tree.json"), "io"),
        (lambda: riddles(level="evil"), "usage"),
        (lambda: riddles(peg=4), "usage"),
        (lambda: riddles(count=50, pegs=1, colors=2), "no-riddle"),
        (lambda: Env(reward="points"), "usage"),
        (lambda: Env().reset(seed=-1), "usage"),
        (lambda: Env().reset(options={"secret": "12"}), "wrong-length"),
    ],
)
def test_bad_input_is_an_error_with_a_code(call, code):
    with pytest.raises(Error) as raised:
        call()
    again = pickle.loads(pickle.dumps(raised.value))
    assert (again.code, str(again)) == (code, str(raised.value)) and isinstance(again, ValueError)


def skill(coach, guesses):
    return coach.review(guesses).skill


def test_everything_crosses_to_another_process():
    coach, games = Coach("gotw"), [["RRGG", "RGBB"], ["BBBB", "GGGG", "RGBB"]]
    own_words = Rules(words=["añil", "paño"], guess_words=["piña"], scoring="positions")
    review = coach.review(games[0])
    for value in own_words, Rules("words"), coach.hint(), coach.costs(), review, riddles()[0]:
        again = pickle.loads(pickle.dumps(value))
        assert (again, repr(again), str(again)) == (value, repr(value), str(value))
    assert pickle.loads(pickle.dumps(review))._repr_html_() == review._repr_html_()
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        skills = pool.starmap(skill, [(coach, game) for game in games])
    assert skills == [skill(coach, game) for game in games]


def test_rules_pickled_by_the_first_release_open():
    stored = '{"version":1,"game":"gotw","rules":{"pegs":4,"symbols":"RGB","distinct":false}}'
    assert pickle.loads(f"cmastermind._rules\n_unpickle\n(V{stored}\ntR.".encode()) == Rules("gotw")


def test_threads_share_a_coach():
    coach, found = Coach(), []
    threads = [threading.Thread(target=lambda: found.append(coach.costs())) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == [Coach().costs()] * 4


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
@pytest.mark.parametrize(
    "endless",
    [
        "solve('super', 'optimal')",
        "Coach('super').costs(exact=True)",
        "riddles(count=10**9, pegs=6)",
    ],
)
def test_endless_work_lets_other_threads_run_and_stops_at_control_c(endless):
    script = f"""
import os, signal, threading
from mastermind import *
signal.signal({signal.SIGINT.value}, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {endless}
except KeyboardInterrupt:
    print("stopped")
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=300, check=True
    )
    assert done.stdout == b"stopped\n"


def test_a_board_draws_its_pegs_and_keeps_text_as_text():
    board = Board(Rules(symbols="red,green,blue", pegs=2), [(["red", "blue"], (1, 0))])
    assert str(board) == "red blue  ●·  1 exact, 0 misplaced"
    assert board._repr_html_().count("<span") == 2 and ">blue</span>" in board._repr_html_()
    assert "&lt;b&gt;" in board._table("<b>", ["<b>"]) and "<b>" not in board._table("<b>", ["<b>"])
    assert all(getattr(mastermind, name).__doc__ for name in mastermind.__all__)

"""Results are those of the program's JSON."""

import json
import random

import pytest

import mastermind
from mastermind import Coach, Rules

GAMES = [
    ("", {}),
    ("--game gotw", {"game": "gotw"}),
    ("--game bulls-cows --pegs 3", {"game": "bulls-cows", "pegs": 3}),
    ("--game bulls-cows --pegs 2 --repeats", {"game": "bulls-cows", "pegs": 2, "repeats": True}),
    ("--symbols red,green,blue --blanks", {"symbols": ["red", "green", "blue"], "blanks": True}),
    ("--colors 3 --scoring total", {"colors": 3, "scoring": "total"}),
    ("--colors 3 --scoring exact", {"colors": 3, "scoring": "exact"}),
    ("--colors 4 --scoring positions --hard", {"colors": 4, "scoring": "positions", "hard": True}),
]


def random_game(rules, seed):
    choose, coach, rows = random.Random(seed).choice, Coach(rules), []
    secret = choose(rules.secrets())
    while not rows or not rows[-1].startswith(f"{secret}="):
        guess = choose(coach.candidates(rows))
        rows.append(f"{guess}={rules.score(secret, guess)}")
    return rows


@pytest.mark.parametrize(("options", "keywords"), GAMES)
def test_every_question_under_every_kind_of_rules(program, options, keywords):
    rules = Rules(**keywords)
    rows, secret, guess = random_game(rules, 1), rules.secret(5), rules.guesses()[7]
    assert rules.score(secret, guess).to_dict() == program(f"score {options}", secret, guess)
    assert secret == program(f"play --seed 5 {options}")["secret"]
    assert Coach(rules).review(rows).to_dict() == program(f"review {options}", *rows)
    hint = program(f"hint {options} --top 3 --explain --list all", rows[0])
    assert Coach(rules).hint(rows[:1], top=3, explain=True, list=10**6).to_dict() == hint
    assert Coach(rules).candidates(rows[:1]) == hint["candidates"]
    assert mastermind.solve(rules).to_dict() == program(f"solve {options}")


def test_a_memory_changes_no_proven_answer(program):
    coach = Coach()
    for seed in range(15):
        rows = random_game(coach.rules, seed)
        assert coach.review(rows).to_dict() == program("review", *rows)
        possible = coach.hint(rows[:1], possible_only=True)
        assert possible.to_dict() == program("hint --possible-only", rows[0])


def test_terms_pasted_text_and_guesses_alone(program, tmp_path):
    coach, rows = Coach(), ["1122=1,0", "1344=0,1"]
    assert Coach().hint(rows, guesses_left=2).to_dict() == program("hint --guesses-left 2", *rows)
    assert Coach().hint(rows, adversary=True).to_dict() == program("hint --adversary", *rows)
    assert coach.review(["1122", "3632"]).to_dict() == program("review 1122 3632")
    assert coach.review(["1122"], secret=3632).to_dict() == program("review 1122 --secret 3632")
    paste = tmp_path / "chat.txt"
    paste.write_text("My game\n1122: 1 black\n1344: 1 white\n")
    with pytest.warns(UserWarning, match="My game"):
        assert coach.hint(paste.read_text()).to_dict() == program(f"hint --file {paste}")
    with pytest.raises(mastermind.Error) as raised:
        coach.hint([*rows, "1122=2,0"])
    assert (
        raised.value.dead_end.to_dict()["repairs"] == program("hint", *rows, "1122=2,0")["repairs"]
    )


def test_words(program, tmp_path):
    words, file = ["about", "crane", "slate", "words", "world"], tmp_path / "words.txt"
    file.write_text("\n".join(words))
    rules = Rules(words=words, scoring="positions")
    assert rules == Rules(words=file, scoring="positions") and rules.secrets() == words
    assert Coach(rules).hint().to_dict() == program(f"hint --words {file} --scoring positions")
    assert Coach("words").hint(["crane=.Y..Y"]).to_dict() == program(
        "hint --game words crane=.Y..Y"
    )


def test_searches_and_their_files(program, tmp_path):
    solution = mastermind.solve("gotw", "optimal", max_guesses=4, tree=tmp_path / "tree.json")
    assert solution.to_dict() == program("solve --game gotw --strategy optimal --max-guesses 4")
    assert program(f"verify {tmp_path}/tree.json")["total"] == solution.total
    assert json.loads((tmp_path / "tree.json").read_text())["root"]["guess"] == solution.first
    stopped = mastermind.solve("super", "optimal", time_limit=0.2)
    assert not stopped.proven and stopped.lower_bound < stopped.total


def test_riddles(program):
    made = mastermind.riddles(count=5, level=["easy", "hard"], seed=3)
    expected = program("riddle make --count 5 --level easy,hard --seed 3")["riddles"]
    assert [riddle.to_dict() for riddle in made] == expected
    made = mastermind.riddles(seed=3, pegs=4, distinct=True)
    assert [made[0].to_dict()] == program("riddle make --seed 3 --pegs 4 --distinct")["riddles"]

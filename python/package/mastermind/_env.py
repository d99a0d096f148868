"""The game as an environment for a program that learns to play it."""

from __future__ import annotations

import importlib.util
import random
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from ._arguments import encode, is_whole_number, joined
from ._board import Board
from ._coach import Coach
from ._error import Error
from ._results import Cost, Reply
from ._rules import Rules, as_rules

_HAS_GYMNASIUM = importlib.util.find_spec("gymnasium") is not None
if TYPE_CHECKING or _HAS_GYMNASIUM:
    import gymnasium
    import numpy

    _Base = gymnasium.Env[Any, Any]
else:
    _Base = object

_EMPTY = -1
_GUESSES_WITHOUT_LIMIT = 30
_MOST_GUESSES = 1000
_KEPT_COSTS = 20_000


class Env(_Base):
    """One game after another, with `reset` and `step` as in Gymnasium, which it does not need.

    An action is a guess as text, or its index in `rules.guesses()`.

    An observation has a line for each guess that the game allows: the numbers of its symbols,
    counted from 0, and then those of its reply. Marks are 2 for exact, 1 for misplaced and 0 for
    absent. A line that is not played yet is all -1. With Gymnasium it is a NumPy array, and
    otherwise a list of lists.

    `info` has the guess's `cost`, whether that is `proven`, and the codes `remaining`. It also has
    the `guess` and its `reply`, or the `error` code of an illegal guess, and at the end the `secret`.

    Args:
        max_guesses: The game is lost after so many. By default it is the preset's limit, and where
            there is none the game is truncated after 30.
        reward: `win` gives 1 for the winning guess. `cost` gives minus the cost of each guess.
        illegal: What an illegal guess does: `raise` an `Error`, `skip` the step, `waste` a turn, or
            `end` the game. By default it raises, but a guess that only hard mode bars wastes a
            turn, since every action of the space must be playable.
        illegal_reward: The reward for it, unless it raises.
        costs: False leaves `cost` and `proven` out, which is quicker.
    """

    # Gymnasium declares it so, and reads it from the class.
    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str | None = None,
        *,
        max_guesses: int | None = None,
        reward: Literal["win", "cost"] = "win",
        illegal: Literal["raise", "skip", "waste", "end"] | None = None,
        illegal_reward: float = -1.0,
        costs: bool = True,
        render_mode: str | None = None,
    ) -> None:
        _check("reward", reward, ["win", "cost"])
        _check("illegal", illegal, [None, "raise", "skip", "waste", "end"])
        _check("render_mode", render_mode, [None, "ansi"])
        if max_guesses is not None and max_guesses not in range(1, _MOST_GUESSES + 1):
            raise Error(f"max_guesses must be from 1 to {_MOST_GUESSES}")
        if not isinstance(illegal_reward, int | float):
            raise Error("illegal_reward must be a number")
        self.rules = as_rules(rules)
        self.coach = Coach(self.rules)
        self.max_guesses = max_guesses or self.rules.max_guesses
        self.render_mode = render_mode
        self.rows: list[str] = []
        """The rows so far, as the coach takes them."""
        self._reward, self._illegal, self._illegal_reward = reward, illegal, float(illegal_reward)
        self._costs: dict[tuple[str, ...], Cost] | None = {} if costs or reward == "cost" else None
        self._random = random.Random()
        self._secret: str | None = None
        self._lines: list[list[int]] = []

        any_secret = self.rules.secret(0)
        width = self.rules.pegs + len(_numbers(self.rules.score(any_secret, any_secret)))
        self._shape = (int(self.max_guesses or _GUESSES_WITHOUT_LIMIT), width)
        if _HAS_GYMNASIUM:
            highest = max(len(self.rules.symbols), self.rules.pegs, 2)
            self.observation_space = gymnasium.spaces.Box(_EMPTY, highest, self._shape, numpy.int16)
            # NumPy's integers end there. Any later guess can still be given as text.
            self.action_space = gymnasium.spaces.Discrete(min(self.rules.guess_count, 2**63 - 1))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Starts a game, and returns the observation and `info`.

        A seed gives the secret of `mastermind play --seed`, and fixes those of later games too.
        `options={"secret": ...}` chooses the secret.
        """
        secret = self.rules.secret(self._random.getrandbits(64) if seed is None else seed)
        if seed is not None:
            seed = int(seed)
            self._random.seed(seed)
        if _HAS_GYMNASIUM:
            super().reset(seed=seed)
        if options and "secret" in options:
            self.rules.score(options["secret"], secret)
            secret = self.rules._native.check_guess(encode([[], joined(options["secret"])]))
        self._secret, self.rows, self._lines = secret, [], []
        return self._observation(), self._info(0.0, True)

    def step(self, action: str | SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Makes a guess. Returns the observation, the reward, terminated, truncated and `info`."""
        if self._secret is None:
            raise Error("no game is being played; call reset()", "game-over")
        try:
            guess = self._legal_guess(action)
        except Error as error:
            if self._illegal == "raise" or (self._illegal is None and error.code != "hard-mode"):
                raise
            is_wasted = self._illegal != "skip"
            self._lines += [[_EMPTY] * self._shape[1]] * is_wasted
            info = {**self._info(float(is_wasted), True), "error": error.code}
            return self._outcome(self._illegal_reward, self._illegal == "end", info)

        reply, (cost, proven) = self.rules.score(self._secret, guess), self._cost(guess)
        self.rows = [*self.rows, f"{guess}={reply}"]
        pegs = Board(self.rules, self.rows[-1:])._rows[0]["pegs"]
        self._lines.append([peg["number"] for peg in pegs] + _numbers(reply))
        info = {**self._info(cost, proven), "guess": guess, "reply": str(reply)}
        reward = float(reply.won) if self._reward == "win" else 0.0 - cost
        return self._outcome(reward, reply.won, info)

    @property
    def board(self) -> Board:
        """The rows so far, to print or to draw."""
        return Board(self.rules, self.rows)

    def render(self) -> Any:
        """The rows as text, if `render_mode` is `ansi`."""
        return str(self.board) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _legal_guess(self, action: object) -> str:
        native = self.rules._native
        text = native.nth_guess(encode(action)) if is_whole_number(action) else joined(action)
        return native.check_guess(encode([self.rows, text]))

    def _cost(self, guess: str) -> tuple[float, bool]:
        """The coach's estimates improve as it learns, but a replayed step must give the same."""
        if self._costs is None:
            return 0.0, False
        key = (*self.rows, guess)
        if key not in self._costs:
            if len(self._costs) == _KEPT_COSTS:
                self._costs.clear()
            self._costs[key] = self.coach.cost(self.rows, guess)
        return self._costs[key].cost, self._costs[key].proven

    def _info(self, cost: float, proven: bool) -> dict[str, Any]:
        costs = {} if self._costs is None else {"cost": cost, "proven": proven}
        return {**costs, "remaining": self.coach.remaining(self.rows)}

    def _observation(self) -> Any:
        height, width = self._shape
        lines = self._lines + [[_EMPTY] * width] * (height - len(self._lines))
        return numpy.array(lines, numpy.int16) if _HAS_GYMNASIUM else [[*line] for line in lines]

    def _outcome(
        self, reward: float, has_ended: bool, info: dict[str, Any]
    ) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        is_full = len(self._lines) == self._shape[0]
        terminated = has_ended or (is_full and self.max_guesses is not None)
        if terminated or is_full:
            info["secret"], self._secret = self._secret, None
        return self._observation(), reward, terminated, is_full and not terminated, info

    def __repr__(self) -> str:
        return f"<Env: {self.rules}>"

    def _repr_html_(self) -> str:
        return self.board._repr_html_()


def _check(keyword: str, value: object, choices: list[str | None]) -> None:
    if value not in choices:
        raise Error(f"{keyword}: {value!r} is none of {', '.join(map(str, choices))}")


def _numbers(reply: Reply) -> list[int]:
    if reply.marks is not None:
        return [".YG".index(mark) for mark in reply.marks]
    return [count for count in (reply.exact, reply.misplaced, reply.total) if count is not None]


if _HAS_GYMNASIUM:
    gymnasium.register("Mastermind-v0", entry_point="mastermind:Env")

"""Mastermind and its relatives: the rules, a coach, a solver with proven answers, and riddles.

>>> import mastermind
>>> coach = mastermind.Coach(mastermind.Rules("classic"))
>>> coach.hint(["1122=1,0", "1344=0,1", "3526=1,2"]).guess
'3632'

Keywords have the names of the program's options, and results have the keys of its JSON.
"""

from ._board import Board
from ._coach import Coach
from ._env import Env
from ._error import Error
from ._native import __version__
from ._results import Cost, Costs, Hint, Reply, Result, Review, Riddle, Solution, Step, Turn
from ._rules import Rules
from ._solve import riddles, solve

__all__ = [
    "Board",
    "Coach",
    "Cost",
    "Costs",
    "Env",
    "Error",
    "Hint",
    "Reply",
    "Result",
    "Review",
    "Riddle",
    "Rules",
    "Solution",
    "Step",
    "Turn",
    "__version__",
    "riddles",
    "solve",
]

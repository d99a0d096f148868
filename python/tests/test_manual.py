import doctest

import mastermind
from conftest import ROOT


def test_the_examples_of_the_manual_and_the_docstring():
    manual = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    for result in manual, doctest.testmod(mastermind):
        assert result.attempted > 0 and result.failed == 0

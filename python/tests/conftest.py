import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program():
    """Runs the program that `cargo test` has built, or MASTERMIND_PROGRAM, and gives its JSON."""
    path = os.environ.get("MASTERMIND_PROGRAM", ROOT / "target/debug/mastermind")

    def run(command, *rows):
        arguments = [path, *command.split(), *rows, "--json"]
        done = subprocess.run(arguments, capture_output=True, timeout=300, check=False, input=b"")
        return json.loads(done.stdout.splitlines()[-1])

    return run

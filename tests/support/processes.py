"""The command line in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"


def start(*arguments, python_options=(), **variables):
    """A variable given as None is taken out of the environment."""
    environment = {
        name: value for name, value in (os.environ | variables).items() if value is not None
    }
    command = [sys.executable, *python_options, "-m", "ui.cli", *map(str, arguments)]
    return subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def run(*arguments, **options):
    """The exit status, the output and the errors, as bytes."""
    with start(*arguments, **options) as process:
        out, err = process.communicate()
    return process.returncode, out, err

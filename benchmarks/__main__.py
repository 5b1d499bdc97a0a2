"""Runs every suite in `benchmarks/suites`, or those named: `python -m benchmarks runtime`."""

import pkgutil
import subprocess
import sys
from pathlib import Path

SUITES = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "suites")])]


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SUITES):
        print(f"No suite is called {', '.join(sorted(unknown))}. There are: {', '.join(SUITES)}")
        return 2
    # A process each, so that one suite's heap and imports do not weigh on the next.
    commands = ([sys.executable, "-m", f"benchmarks.suites.{name}"] for name in names or SUITES)
    return max(subprocess.run(command, check=False).returncode for command in commands)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

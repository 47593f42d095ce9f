"""Runs the two programs that the oracles compare."""

import contextlib
import io
import os
import runpy
import subprocess
import sys
from pathlib import Path


def quadrille(*words: str | Path) -> str:
    command = [os.environ["QUADRILLE"], *map(str, words)]
    return subprocess.check_output(command, text=True)


def gacrux(module: str, path: Path, *flags: str) -> str:
    """Runs within this process, which spares the start of a new one each time."""
    sys.argv = [module, "-i", str(path), *flags]
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        runpy.run_module(f"gacrux.{module}", run_name="__main__")
    return output.getvalue()

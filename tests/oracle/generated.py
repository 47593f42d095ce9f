"""Has Gacrux check every round of tournaments that `quadrille generate` paired."""

import argparse
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from programs import gacrux

NO_PAIRING = 1
# Where round 2 has its colour in a player's line, from 0.
SECOND_COLOUR = 106


def options(seed: int) -> tuple[int, list[str]]:
    """The number of rounds and the generator's options. Small fields are the hard ones."""
    lots = random.Random(seed)
    players = lots.randint(*lots.choices([(6, 16), (17, 40), (41, 100)], [65, 33, 2])[0])
    rounds = lots.randint(3, min(11, 2 * players // 3))
    return rounds, f"--players {players} --rounds {rounds} --seed {seed} --varied".split()


def generate(arguments: list[str]) -> bytes | None:
    command = [os.environ["QUADRILLE"], "generate", *arguments]
    run = subprocess.run(command, capture_output=True, check=False)
    if run.returncode == NO_PAIRING:
        return None
    run.check_returncode()
    return run.stdout


def complaint(report: bytes, rounds: int) -> str | None:
    """Gacrux exits with 0 whatever it finds, so its answer is read in full."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        path.write_bytes(report)
        answer = json.loads(gacrux("pairingchecker", path, "-m", "dutch", "-c"))
    result = answer.get("pairingResult", {})
    checked = result.get("roundpairing", [])
    if differing := [entry["round"] for entry in checked if not entry["check"]]:
        return f"differs in rounds {differing}"
    if answer["status"]["code"] != 0 or result.get("check") is not True:
        return f"has status {answer['status']}"
    if len(checked) != rounds:
        return f"had {len(checked)} rounds checked, not {rounds}"
    return None


def with_last_round_played(report: bytes) -> bytes:
    """Gacrux passes over a last round whose games are all forfeited, so that round's forfeits
    become games. No pairing depends on them."""
    if re.search(rb"(?m)^001.* [wb] [^+-]\s*$", report):
        return report
    return re.sub(rb"(?m)^(001.* [wb] )([+-])(\s*)$", played, report)


def played(forfeit: re.Match[bytes]) -> bytes:
    return forfeit[1] + (b"1" if forfeit[2] == b"+" else b"0") + forfeit[3]


def with_colours_reversed(report: bytes) -> bytes:
    """Spoils round 2."""
    lines = [bytearray(line) for line in report.splitlines(keepends=True)]
    for line in lines:
        if line.startswith(b"001"):
            colour = slice(SECOND_COLOUR, SECOND_COLOUR + 1)
            line[colour] = line[colour].translate(bytes.maketrans(b"wb", b"bw"))
    return b"".join(lines)


def prove_that_it_can_fail() -> None:
    report = generate(["--players", "20", "--rounds", "2", "--seed", "1"])
    if report is None:
        sys.exit("Twenty players could not be paired twice.")
    if complaint(with_colours_reversed(report), 2) != "differs in rounds [2]":
        sys.exit("Gacrux did not notice reversed colours, so its agreement would mean nothing.")
    if complaint(report, 3) is None:
        sys.exit("A missing round went unnoticed.")


def tournaments(first_seed: int) -> Iterator[tuple[bytes, int, str]]:
    """Each report, its number of rounds, and the command that makes it."""
    skipped = 0
    for seed in itertools.count(first_seed):
        rounds, arguments = options(seed)
        command = f"quadrille generate {' '.join(arguments)}"
        if (report := generate(arguments)) is not None:
            yield with_last_round_played(report), rounds, command
            continue
        print(f"{command}: skipped, as it runs out of legal pairings", flush=True)
        skipped += 1
        if skipped > 5 + (seed - first_seed) // 50:
            sys.exit("Too many tournaments cannot be paired.")


def main() -> None:
    parser = argparse.ArgumentParser("scripts/oracle", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=5000)
    parser.add_argument("first_seed", nargs="?", type=int, default=1)
    request = parser.parse_args()
    if request.count < 1 or request.first_seed < 0:
        parser.error("the count must be at least 1, and the seed at least 0")
    start, failures = time.monotonic(), 0
    prove_that_it_can_fail()
    sample = itertools.islice(tournaments(request.first_seed), request.count)
    reports, rounds, commands = zip(*sample, strict=True)
    # Nearly all the time is Gacrux's, so each core has one.
    with ProcessPoolExecutor() as pool:
        for command, fault in zip(commands, pool.map(complaint, reports, rounds), strict=True):
            if fault:
                failures += 1
                print(f"{command}: {fault}", flush=True)
    print(
        f"Gacrux checked {len(reports)} tournaments, {sum(rounds)} rounds, "
        f"in {time.monotonic() - start:.0f} s: {failures} differ."
    )
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()

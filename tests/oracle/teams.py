"""Has Gacrux check the pairings, scores and tie-breaks of team events from `quadrille generate`."""

import argparse
import itertools
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from generated import generate
from programs import gacrux, quadrille

# Gacrux gives SSSC another value if FB comes before it in the list.
TIEBREAKS = [
    *("MPvGP", "EMMSB", "EMGSB/C1", "EGMSB/C2", "EGGSB/P", "BH:MP/C1", "BH:GP/M1"),
    *("BC", "WIN:MP", "PS:MP", "SSSC/K3", "FB:MP"),
]
BUCHHOLZ = ("BH", "FB", "SSSC")
# The leagues among the events of `examples/scenarios`, which end with a penalty and an empty board.
SCENARIOS = Path("target/scenarios")
LEAGUES = ["League-15-finished.json", "Schiller-10-finished.json"]


def wrong_value(path: Path, codes: list[str], system: str) -> str | None:
    """Compares each team's scores and values. Gacrux rounds them to two decimals."""
    table = gacrux("tiebreakchecker", path, "-d", "T", system, "-t", "PTS:MP", "PTS:GP", *codes)
    rows = [line.split("\t") for line in table.splitlines() if line[:1].isdigit()]
    theirs = {int(row[0]): [float(value) for value in row[2:]] for row in rows}
    ours = json.loads(
        quadrille("standings", path, "--teams", "--json", "--tiebreaks", ",".join(codes))
    )
    for team in ours:
        values = [team["match_points"], team["game_points"], *team["tiebreaks"]]
        if team["number"] not in theirs:
            return f"has no team {team['number']} for Gacrux: {table[:200]}"
        for name, own, other in zip(
            ["MP", "GP", *codes], values, theirs[team["number"]], strict=True
        ):
            if abs(own - other) > 0.0051:
                return f"gives team {team['number']} {name} {own}, not {other}"
    return None


def complaint(report: bytes, rounds: int) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        path.write_bytes(report)
        answer = gacrux("pairingchecker", path, "-d", "T", "-c")
        if "Check: True" not in answer or answer.count("Round #") != rounds:
            return "is paired otherwise"
        return wrong_value(path, TIEBREAKS, "-s")


def prove_that_it_can_fail() -> None:
    report = generate(["--team-count", "12", "--rounds", "3", "--seed", "1"]) or b""
    other_colour = re.sub(
        rb"152 (.)", lambda found: b"152 " + {b"W": b"B", b"B": b"W"}[found[1]], report
    )
    if complaint(report, 3) or not complaint(other_colour, 3):
        sys.exit("Gacrux does not tell a sound event from a spoilt one.")


def events(first_seed: int) -> Iterator[tuple[bytes, int, str]]:
    """Each report, its number of rounds, and the command that makes it. Small fields are the hard ones."""
    for seed in itertools.count(first_seed):
        lots = random.Random(seed)
        teams = lots.randint(*lots.choices([(6, 14), (15, 40)], [70, 30])[0])
        rounds = lots.randint(3, min(9, 2 * teams // 3))
        options = f"--team-count {teams} --boards {lots.randint(2, 6)} --rounds {rounds} --seed {seed} --varied"
        if (report := generate(options.split())) is not None:
            yield report, rounds, f"quadrille generate {options}"


def league_faults() -> Iterator[str]:
    # In a league Gacrux takes the score that it is asked for first as the primary one.
    codes = [code for code in TIEBREAKS if not code.startswith((*BUCHHOLZ, "PS", "MPvGP"))]
    with tempfile.TemporaryDirectory() as folder:
        for name in LEAGUES:
            path = Path(folder, "league.trf")
            quadrille("convert", SCENARIOS / name, path, "--ascii")
            if fault := wrong_value(path, codes, "-p"):
                yield f"{name} {fault}"


def main() -> None:
    parser = argparse.ArgumentParser("scripts/oracle teams", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=1000)
    parser.add_argument("first_seed", nargs="?", type=int, default=1)
    request = parser.parse_args()
    start = time.monotonic()
    prove_that_it_can_fail()
    reports, rounds, commands = zip(
        *itertools.islice(events(request.first_seed), request.count), strict=True
    )
    with ProcessPoolExecutor() as pool:
        found = zip(commands, pool.map(complaint, reports, rounds), strict=True)
        faults = [f"{command} {fault}" for command, fault in found if fault]
    faults += league_faults()
    print(*faults, sep="\n", end="\n" if faults else "")
    print(
        f"Gacrux checked {len(reports)} team events, {sum(rounds)} rounds, and {len(LEAGUES)} leagues "
        f"in {time.monotonic() - start:.0f} s: {len(faults)} differ."
    )
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()

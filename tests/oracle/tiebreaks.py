"""Compares tie-breaks and places with Gacrux's, on generated Swiss events and round robins."""

import argparse
import itertools
import json
import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generated import generate, options
from programs import gacrux, quadrille

RATED = "ARO ARO/C1 ARO/M2 TPR PTP APRO APPO RTNG RTNG/R"
COMMON = [
    "WIN",
    "WON",
    "BPG",
    "BWG",
    "PS",
    "PS/C1",
    "PS/C2",
    "REP",
    "STD",
    "TPN",
    "TPN/R",
    "SB",
    "SB/C1",
    "SB/C2",
    "KS",
    "KS/L+1",
    "KS/L-2",
]
COMMON += [f"{code}/U1400" for code in RATED.split()]
# Gacrux's Fore Buchholz changes the values that are listed after it, so it comes last.
SWISS = [
    "BH",
    "BH/C1",
    "BH/C2",
    "BH/M1",
    "BH/M2",
    "BH/C1/P",
    "SB/C1/P",
    "AOB",
    "FB",
    "FB/C1",
    "FB/M1/P",
    "AOB/F",
]
# Gacrux rounds AOB, so it is compared within this and ranks nobody.
ROUNDING = 0.0051
RESULTS = {"1-0": "10", "0-1": "01", "=": "==", "+-": "+-", "-+": "-+", "--": "--"}


@dataclass
class Event:
    name: str
    ours: bytes
    report: bytes
    is_swiss: bool


def command(*arguments: str) -> Any:
    return json.loads(quadrille(*arguments, "--json"))


def swiss(seed: int) -> Event | None:
    report = generate(options(seed)[1])
    return Event(f"Swiss {seed}", report, report, True) if report else None


def round_robin(seed: int) -> Event:
    """With forfeits, and often a leaver who has played half: Gacrux has no 50% rule."""
    lots = random.Random(seed)
    size, cycles = lots.randint(3, 12), lots.choice([1, 1, 2])
    schedule = command("berger", str(size), "--cycles", str(cycles))["rounds"]
    leaver, leaves = lots.randint(1, 2 * size), lots.randint(len(schedule) // 2 + 1, len(schedule))
    ratings = {number: lots.randint(1500, 2500) for number in range(1, size + 1)}
    cells: dict[int, list[str]] = {number: [] for number in ratings}
    rounds = []
    for place, pairs in enumerate(schedule):
        games, byes = [], []
        for white, black in pairs:
            if black is None:
                byes.append([white, "rest"])
                cells[white].append("0000 - Z")
                continue
            result = lots.choices(list(RESULTS), [30, 28, 36, 2, 2, 1])[0]
            if place >= leaves and leaver in (white, black):
                result = "-+" if leaver == white else "+-"
            games.append([white, black, result])
            cells[white].append(f"{black:4} w {RESULTS[result][0]}")
            cells[black].append(f"{white:4} b {RESULTS[result][1]}")
        rounds.append({"games": games, "byes": byes})
    lines = ["012 Round robin", f"142 {len(schedule)}"]
    for number, own in cells.items():
        points = sum({"1": 1, "+": 1, "=": 0.5}.get(cell[-1], 0) for cell in own)
        start = f"001 {number:4}{'':6}{'Player':33} {ratings[number]:4}"
        lines.append(f"{start:80}{points:4.1f} {number:4}  " + "  ".join(own))
    rules = {"cycles": cycles, "swap": False, "numbering": "hand", "clubs_apart": False}
    event = {
        "name": "",
        "seed": "1",
        "system": {"round_robin": rules},
        "scoring": {"win": 1, "draw": 0.5, "loss": 0, "absence": 0, "bye": 1},
        "started": True,
        "players": [{"id": n, "name": "Player", "rating": r} for n, r in ratings.items()],
        "rounds": rounds,
    }
    ours = json.dumps({"format": "quadrille", "version": 1, "event": event})
    return Event(f"round robin {seed}", ours.encode(), "\n".join(lines).encode(), False)


def both(event: Event, codes: list[str]) -> list[tuple[Any, list[str]]]:
    """Each player's line from the command and from Gacrux."""
    with tempfile.TemporaryDirectory() as folder:
        ours, report = Path(folder, "ours"), Path(folder, "event.trf")
        ours.write_bytes(event.ours)
        report.write_bytes(event.report)
        lines = command("standings", str(ours), "--tiebreaks", ",".join(codes))
        system = "-s" if event.is_swiss else "-p"
        table = gacrux("tiebreakchecker", report, system, "-d", "T", "-t", "PTS", *codes)
    theirs = [line.split("\t") for line in table.splitlines()[1:]]
    return list(zip(sorted(lines, key=lambda line: line["number"]), theirs, strict=True))


def differences(event: Event) -> tuple[int, list[str]]:
    """How many figures were compared, and those that differ."""
    codes = COMMON + SWISS * event.is_swiss
    faults, lines = [], both(event, codes)
    for ours, theirs in lines:
        values = [ours["points"], *ours["tiebreaks"]]
        for code, value, other in zip(["PTS", *codes], values, theirs[2:], strict=True):
            if abs((value or 0) - float(other)) > (ROUNDING if "AOB" in code else 1e-9):
                faults.append(f"player {ours['number']}, {code}: {value} against {other}")
    lots = random.Random(event.name)
    order = lots.sample([code for code in codes if not code.startswith(("AOB", "FB"))], 2)
    order.insert(lots.choice([0, 0, 1, 2]), lots.choice(["DE", "DE/P"]))
    for ours, theirs in both(event, order):
        if ours["rank"] != int(theirs[1]):
            faults.append(f"player {ours['number']}, {order}: {ours['rank']} against {theirs[1]}")
    return len(lines) * (len(codes) + 2), faults


def main() -> None:
    parser = argparse.ArgumentParser("scripts/oracle tiebreaks", description=__doc__)
    parser.add_argument("swiss", nargs="?", type=int, default=1000)
    parser.add_argument("round_robins", nargs="?", type=int, default=200)
    request = parser.parse_args()
    honest = round_robin(1)
    spoilt = Event("spoilt", honest.ours.replace(b'"1-0"', b'"0-1"', 1), honest.report, False)
    if not differences(spoilt)[1]:
        sys.exit("A reversed result went unnoticed, so agreement would mean nothing.")
    events = list(itertools.islice(filter(None, map(swiss, itertools.count(1))), request.swiss))
    events += map(round_robin, range(request.round_robins))
    figures = failures = 0
    with ProcessPoolExecutor() as pool:
        for event, (count, faults) in zip(events, pool.map(differences, events), strict=True):
            figures, failures = figures + count, failures + bool(faults)
            for fault in faults[:3]:
                print(f"{event.name}: {fault}", flush=True)
    print(f"Gacrux checked {len(events)} events, {figures} values and places: {failures} differ.")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()

"""Reproduces the pairings of other programs. docs/command.md describes the folder."""

import argparse
import csv
import itertools
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

NO = 1


def quadrille(command: str, path: Path, *words: str) -> subprocess.CompletedProcess[str]:
    arguments = [os.environ["QUADRILLE"], command, str(path), *words, "--json"]
    return subprocess.run(arguments, capture_output=True, text=True, check=False)


def rounds_in(path: Path) -> int:
    """Counted here, so that a reader that loses a round cannot pass."""
    lines = [line.rstrip() for line in path.read_bytes().splitlines() if line.startswith(b"001")]
    return (max(map(len, lines)) - 89) // 10


def whole_events(folder: Path) -> Iterator[tuple[Path, int, str]]:
    """Each file, its number of rounds, and what is wrong, if anything."""
    for path in sorted(folder.glob("*.trf")):
        run, rounds = quadrille("check", path), rounds_in(path)
        agrees = run.returncode == 0 and json.loads(run.stdout) == {
            "rounds": rounds,
            "differing": [],
        }
        yield (
            path,
            rounds,
            "" if agrees and not run.stderr else run.stdout + run.stderr or "no answer",
        )


def positions(folder: Path) -> Iterator[tuple[Path, int, str]]:
    with (folder / "expected.tsv").open(newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            path = folder / row["file"]
            run = quadrille("pair", path)
            if run.returncode == 0:
                found = [f"{a}-{b or 0}" for a, b in json.loads(run.stdout)["pairs"]]
            else:
                found = ["none" if run.returncode == NO else run.stderr]
            fault = f"{' '.join(found)}, not {row['pairs']} ({row['decided_by']})"
            yield path, 1, "" if sorted(found) == sorted(row["pairs"].split()) else fault


def team_events(folder: Path) -> Iterator[tuple[Path, int, str]]:
    """The same for team events, whose scores, tie-breaks and places are known too."""
    with (folder / "expected.tsv").open(newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    codes = list(rows[0])[5:-2]
    for name, teams in itertools.groupby(rows, lambda row: row["file"]):
        path = folder / name
        ranked, valued = (
            {
                team["number"]: team
                for team in json.loads(quadrille("standings", path, "--teams", *words).stdout)
            }
            for words in ([], ["--tiebreaks", ",".join(codes)])
        )
        run, rounds = quadrille("check", path, "--teams"), rounds_in(path)
        fault = "" if json.loads(run.stdout) == {"rounds": rounds, "differing": []} else run.stderr
        for row in teams:
            own, team = valued[int(row["team"])], ranked[int(row["team"])]
            found = [
                team["rank"],
                own["match_points"],
                own["game_points"],
                *own["tiebreaks"],
                *team["tiebreaks"],
            ]
            names = ["rank", "MP", "GP", *codes, *row["ranking"].split(",")[1:]]
            known = [
                *(row[name] for name in names[: 3 + len(codes)]),
                *row["ranking values"].split(",")[1:],
            ]
            for code, value, expected in zip(names, found, known, strict=True):
                # The known values are rounded to two decimals.
                if abs(value - float(expected)) > 0.0051:
                    fault += f" team {row['team']} has {code} {value}, not {expected}"
        yield path, rounds, fault


def cites(path: Path, players: list[str], criterion: str) -> bool:
    """Whether the criterion is the answer to some "why?" or "why not?"."""
    questions = [*itertools.combinations(players, 1), *itertools.combinations(players, 2)]
    answers = (json.loads(quadrille("why", path, *words).stdout) for words in questions)
    return any(reason["article"] == criterion for answer in answers for reason in answer)


def explains_every_criterion(folder: Path) -> bool:
    found: dict[str, list[bool]] = {}
    with (folder / "expected.tsv").open(newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            players = re.findall(r"[1-9]\d*", row["pairs"])
            for criterion in re.findall(r"C\d+", row["decided_by"]) if players else []:
                found.setdefault(criterion, []).append(
                    cites(folder / row["file"], players, criterion)
                )
    criteria = sorted(found, key=lambda criterion: int(criterion[1:]))
    shares = [f"{name} in {sum(found[name])} of {len(found[name])}" for name in criteria]
    print(f"explanations cite the deciding criterion: {', '.join(shares)}")
    return bool(found) and all(map(all, found.values()))


def main() -> None:
    parser = argparse.ArgumentParser("scripts/check-corpus", description=__doc__)
    parser.add_argument("folder", type=Path)
    corpus = parser.parse_args().folder
    passed = True
    for name, check in [
        ("events", whole_events),
        ("rare", positions),
        ("large", whole_events),
        ("teams", team_events),
    ]:
        if not any((corpus / name).glob("*.trf")):
            sys.exit(f"{corpus / name} holds no .trf file.")
        results = list(check(corpus / name))
        faults = [f"{path}: {fault.strip()}\n" for path, _, fault in results if fault]
        rounds = sum(rounds for _, rounds, _ in results)
        print(
            f"{''.join(faults)}{name}: {len(results)} files, {rounds} rounds, {len(faults)} differ"
        )
        passed &= bool(results) and not faults
    passed &= explains_every_criterion(corpus / "rare")
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()

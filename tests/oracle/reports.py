"""Opens third parties' files, and has Gacrux read back the reports that Quadrille writes.

reports.py          checks the project's own saved events
reports.py FOLDER   also checks FOLDER's files against its expected.tsv
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

Scores = dict[int, float]


def quadrille(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    run = subprocess.run(
        [os.environ["QUADRILLE"], *map(str, arguments)], capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
    return run


def scores(path: Path) -> tuple[Scores, str]:
    run = quadrille("standings", path, "--json")
    return {line["number"]: line["points"] for line in json.loads(run.stdout)}, run.stderr


def gacrux(path: Path, rounds: int) -> Scores:
    command = [
        sys.executable,
        "-m",
        "gacrux.tiebreakchecker",
        "-i",
        str(path),
        "-n",
        str(rounds),
        "-t",
        "PTS",
        "-d",
        "T",
        "-s",
    ]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Error" not in output, output
    rows = [line.split("\t") for line in output.splitlines()]
    return {int(row[0]): float(row[2]) for row in rows if row[0].isdigit()}


def read_back(path: Path) -> None:
    """Gacrux finds the scores of the saved event in both editions."""
    with tempfile.TemporaryDirectory() as folder:
        saved, report = Path(folder, "event.json"), Path(folder, "event.trf")
        quadrille("convert", path, saved)
        own, _ = scores(saved)
        rounds = json.loads(saved.read_text(encoding="utf-8"))["event"]["rounds"]
        begun = max(
            (n for n, each in enumerate(rounds, 1) if any(game[2] for game in each["games"])),
            default=0,
        )
        if not begun:
            return print(f"{path.name}: no results to read back")
        for edition in ([], ["--trf16"]):
            quadrille("convert", saved, report, "--ascii", *edition)
            theirs = gacrux(report, begun)
            assert theirs == own, f"{path} {edition}: {theirs} != {own}"


def as_expected(folder: Path, row: dict[str, str]) -> None:
    points, notes = scores(folder / row["file"])
    total = row["declared_points_sum" if "unmarked bye" in notes else "points_sum"]
    # The table also counts the byes of a round that has no result yet.
    assert len(points) == int(row["players"]), row["file"]
    assert sum(points.values()) == float(total) or "will count from" in notes, row["file"]
    if "unmarked bye" in notes:
        assert "results add up" not in notes, notes
    elif row["winner_start_no"] != "-":
        assert points[int(row["winner_start_no"])] == float(row["winner_points"]), row["file"]


def ranks_players_by_points(path: Path) -> bool:
    """A club, sections, teams and a Keizer have no single table of points to compare."""
    system = json.loads(path.read_text(encoding="utf-8")).get("event", {}).get("system", {})
    return bool(system) and "teams" not in system and "keizer" not in system.get("swiss", {})


def main() -> None:
    fixtures = Path(__file__).parents[1].glob("fixtures/saved/*.json")
    events = sorted(filter(ranks_players_by_points, fixtures))
    assert events, "no saved event to read back"
    for folder in map(Path, sys.argv[1:]):
        with (folder / "expected.tsv").open(encoding="utf-8") as table:
            for row in csv.DictReader(table, delimiter="\t"):
                as_expected(folder, row)
                events += [folder / row["file"]] if int(row["players"]) < 500 else []
        events += [*folder.glob("pgn/*"), *folder.glob("coronate/*")]
        for path in folder.glob("lists/*"):
            players = json.loads(quadrille("players", path, "--json").stdout)
            assert sum(player["rating"] is not None for player in players) > len(players) / 2, path
    for path in events:
        read_back(path)
    print(f"Gacrux reads {len(events)} events back with the same scores, as TRF26 and as TRF16.")


if __name__ == "__main__":
    main()

"""Times the whole `quadrille pair` process beside Gacrux's, on the same round of the same file."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 21
LARGEST = ["--players", "9999", "--rounds", "9", "--seed", "1"]


def timed(command: list[str]) -> tuple[float, bytes]:
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - start, output


def measured(command: list[str]) -> tuple[float, bytes, float]:
    """Also the peak memory in MB. A child of Python's would be charged with Python's own."""
    mac = sys.platform == "darwin"
    start = time.perf_counter()
    wrapper = ["/usr/bin/time", *(["-l"] if mac else ["-f", "%M maximum resident"])]
    run = subprocess.run(wrapper + command, capture_output=True, check=True)
    seconds = time.perf_counter() - start
    line = next(line for line in run.stderr.splitlines() if b"maximum resident" in line)
    return seconds, run.stdout, int(line.split()[0]) / (2**20 if mac else 2**10)


def ours(path: Path, round_: int) -> list[str]:
    return [os.environ["QUADRILLE"], "pair", str(path), "--round", str(round_), "--json"]


def median_ms(command: list[str], runs: int) -> float:
    return 1000 * statistics.median(timed(command)[0] for _ in range(runs))


def size(path: Path) -> tuple[int, int]:
    """Players and rounds."""
    lines = [line.rstrip() for line in path.read_bytes().splitlines() if line.startswith(b"001")]
    return len(lines), (max(map(len, lines)) - 89) // 10


def beside_gacrux(path: Path, round_: int) -> str:
    players, rounds = size(path)
    # Without record 142 Gacrux needs to be told how many rounds there are.
    flags = ["-i", str(path), "-m", "dutch", "-p", "-n", str(round_), "-N", str(rounds)]
    seconds, answer, memory = measured([sys.executable, "-m", "gacrux.pairingchecker", *flags])
    _, own_answer, own_memory = measured(ours(path, round_))
    pairs = [[white, black or 0] for white, black in json.loads(own_answer)["pairs"]]
    if sorted(pairs) != sorted(json.loads(answer)["pairingResult"]["pairs"]):
        sys.exit(f"{path}: the two programs pair round {round_} differently.")
    own = median_ms(ours(path, round_), RUNS)
    worst = max(median_ms(ours(path, other), 5) for other in range(1, rounds + 1))
    return (
        f"| {players} | {own:.1f} ms, {own_memory:.0f} MB | {seconds:.2f} s, {memory:.0f} MB "
        f"| {1000 * seconds / own:.0f} | {worst:.1f} ms |"
    )


def largest() -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "largest.trf")
        path.write_bytes(timed([os.environ["QUADRILLE"], "generate", *LARGEST])[1])
        players, rounds = size(path)
        commands = [ours(path, round_) for round_ in range(1, rounds + 1)]
        times = ", ".join(f"{median_ms(command, 3):.0f}" for command in commands)
        memory = max(measured(command)[2] for command in commands)
    return f"{players} players, rounds 1 to {rounds}: {times} ms; at most {memory:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser("scripts/bench dutch", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds .trf files, or large/*.trf")
    parser.add_argument("--round", type=int, default=7)
    parser.add_argument("--up-to", type=int, default=9999, help="skip files with more players")
    request = parser.parse_args()
    paths = [*request.folder.glob("*.trf"), *request.folder.glob("large/*.trf")]
    if not paths:
        sys.exit(f"{request.folder} holds no .trf file.")
    if not Path("/usr/bin/time").exists():
        sys.exit("Install /usr/bin/time (the package 'time'), which measures the memory.")
    print(f"Round {request.round}, whole process. Quadrille: median of {RUNS}; Gacrux: one run.\n")
    print(
        "| Players | Quadrille | Gacrux | Ratio | Quadrille's worst round |\n|---|---|---|---|---|"
    )
    for path in sorted(paths, key=size):
        if size(path)[0] <= request.up_to:
            print(beside_gacrux(path, request.round), flush=True)
    print(f"\n{largest()}")


if __name__ == "__main__":
    main()

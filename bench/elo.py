"""Measures the bot's Elo scale, and prints the rows of src/bot/elo.c."""

import argparse
import itertools
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np

import dropfour

STRENGTHS = [0, 0.2, 0.4, 0.6, 0.8, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 5.75, 6]
# Each strength meets the two below it.
PAIRINGS = [(high, low) for high in range(len(STRENGTHS)) for low in range(high)[-2:]]
# Up to this strength games are so quick that there are ten times as many.
QUICK_STRENGTH = 4
Z = 1.96


def play(pairing: tuple[int, int], games: int) -> tuple[float, float]:
    """The stronger one's lead, and its standard deviation."""
    solver = dropfour.Solver(threads=1, memory_mib=64)
    high, low = (dropfour.Bot(STRENGTHS[each], solver=solver) for each in pairing)
    games *= 10 if high.strength <= QUICK_STRENGTH else 1
    result = dropfour.match(high, low, games, seed=PAIRINGS.index(pairing))
    print(f"{high} v {low}: {result}", file=sys.stderr, flush=True)
    return result.elo, (result.elo_interval[1] - result.elo_interval[0]) / (2 * Z)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        results = list(pool.map(play, PAIRINGS, itertools.repeat(options.games)))
    leads, deviations = np.array(results).T

    # Weighted least squares, with random play fixed at 0.
    units = np.eye(len(STRENGTHS))[:, 1:]
    design = np.array([units[high] - units[low] for high, low in PAIRINGS]) / deviations[:, None]
    covariance = np.linalg.inv(design.T @ design)
    elos = covariance @ design.T @ (leads / deviations)
    print("    {0, 0}, /* +-0 */")
    for strength, elo, variance in zip(STRENGTHS[1:], elos, covariance.diagonal(), strict=True):
        print(f"    {{{strength}, {elo:.0f}}}, /* +-{Z * variance**0.5:.0f} */")


if __name__ == "__main__":
    main()

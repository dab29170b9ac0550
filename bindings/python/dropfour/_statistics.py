"""Estimates, and intervals that hold the true value 95% of the time."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

Interval = tuple[float, float]

Z = 1.96
FARTHEST_ELO = 6000.0
# A clean sweep has no finite best estimate, so it is taken to have dropped this many points.
SWEEP_DISCOUNT = 0.25
# As much variance as eight even games have: a short match is not trusted to show its own.
PRIOR_VARIANCE = 2


def share_interval(successes: int, trials: int) -> Interval:
    """Wilson's interval."""
    centre = successes + Z**2 / 2
    reach = Z * math.sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    return max(0, (centre - reach) / (trials + Z**2)), min(1, (centre + reach) / (trials + Z**2))


@dataclass(frozen=True)
class Round:
    """The games from one opening. They are not independent, so they count as one observation."""

    opponent_elo: float
    games: int
    points: float


def _expected(lead: float) -> float:
    return 1 / (1 + math.pow(10, -lead / 400))


def _variance(lead: float) -> float:
    return _expected(lead) * _expected(-lead)


def estimate_elo(rounds: Sequence[Round]) -> tuple[float, Interval]:
    """The likeliest Elo, and every Elo that a score test does not reject."""
    opponents: Counter[float] = Counter()
    for each in rounds:
        opponents[each.opponent_elo] += each.games
    games, points = opponents.total(), sum(each.points for each in rounds)

    def variance(elo: float) -> float:
        return sum(count * _variance(elo - other) for other, count in opponents.items())

    def elo_for(scored: float, deviations: float = 0) -> float:
        """The Elo whose expected points lie so many standard deviations above those scored."""
        low, high = -FARTHEST_ELO, FARTHEST_ELO
        while high - low > 1e-6:
            elo = (low + high) / 2
            expected = sum(count * _expected(elo - other) for other, count in opponents.items())
            is_too_low = expected - scored < deviations * math.sqrt(variance(elo))
            low, high = (elo, high) if is_too_low else (low, elo)
        return round(high, 3)

    elo = elo_for(min(max(points, SWEEP_DISCOUNT), games - SWEEP_DISCOUNT))
    # Draws, and openings that favour one side, make results vary less than coin tosses do.
    seen = sum((r.points - r.games * _expected(elo - r.opponent_elo)) ** 2 for r in rounds)
    reach = Z * math.sqrt((seen + PRIOR_VARIANCE) / (variance(elo) + PRIOR_VARIANCE))
    return elo, (
        elo_for(points, -reach) if points > 0 else -math.inf,
        elo_for(points, reach) if points < games else math.inf,
    )

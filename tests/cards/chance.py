"""Whether outcomes that should be equally likely were."""

import math


def is_even(counts, outcomes):
    """Pearson's chi-squared test. A fair source fails it about once in 30,000 seeds."""
    expected = sum(counts.values()) / len(outcomes)
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(outcomes) - 1
    spread = 2 / (9 * freedom)  # Wilson and Hilferty's approximation, four deviations out
    return statistic < freedom * (1 - spread + 4 * math.sqrt(spread)) ** 3

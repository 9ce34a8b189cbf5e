"""How far a measured share may be from the true one."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible for few trials and for shares near 0 or 1."""
    middle = hits + _Z**2 / 2
    margin = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (middle - margin) / scale), min(1.0, (middle + margin) / scale)

"""The tables of a report, as the terminal, the file and the editor all show them."""

from collections.abc import Mapping

from msgspec import Struct

from eldertable.lab.intervals import Share


class Proportion(Struct):
    """In how many games something happened, with the 95% interval of that share."""

    label: str
    hits: int
    trials: int
    rate: float
    low: float
    high: float
    detail: str
    """When it happened, or how often in a game."""

    @classmethod
    def of(cls, label: str, share: Share, detail: str = "") -> "Proportion":
        return cls(label, share.hits, share.trials, share.rate, share.low, share.high, detail)

    def words(self, among: str = "games") -> str:
        likely = f"likely {100 * self.low:.0f} to {self.high:.0%}"
        return f"{self.hits} of {self.trials} {among} ({self.rate:.0%}; {likely})"


class ReportTable(Struct):
    heading: str
    rows: list[Proportion]
    note: str

    @classmethod
    def of(cls, heading: str, shares: Mapping[str, Share]) -> "ReportTable":
        return cls(heading, [Proportion.of(label, share) for label, share in shares.items()], "")

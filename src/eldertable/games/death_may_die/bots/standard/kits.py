"""Tokens that the ritual needs in one investigator's hands."""

from eldertable.games.death_may_die.state.position import DeathMayDiePosition


class Kit:
    """Its bearer is whoever has most of it, and above all of what cannot be traded."""

    def __init__(self, position: DeathMayDiePosition, wanted: dict[str, int], seat: int) -> None:
        self.position, self.wanted = position, wanted
        best = max(sorted(position.clockwise()), key=self._share, default=seat)
        self.begun = any(self._share(best))
        self.bearer = best if self.begun else seat
        self.strays: list[str] = []
        """What the bearer lacks and others carry."""
        for kind, amount in wanted.items():
            lacking = max(0, amount - len(position.carried_by(self.bearer, kind)))
            others = (other for other in position.clockwise() if other != self.bearer)
            self.strays += [p for one in others for p in position.carried_by(one, kind)][:lacking]

    def _share(self, seat: int) -> tuple[int, int]:
        position = self.position
        held = {k: min(n, len(position.carried_by(seat, k))) for k, n in self.wanted.items()}
        fixed = sum(n for kind, n in held.items() if kind not in position.pairing.tradable)
        return fixed, sum(held.values())

    def may_fetch(self, seat: int, kind: str) -> bool:
        """It would reach the bearer from that seat's hands."""
        return seat == self.bearer or kind in self.position.pairing.tradable

    def within_reach(self, kind: str) -> int:
        """How many the bearer has, or can be handed."""
        seats = (seat for seat in self.position.clockwise() if self.may_fetch(seat, kind))
        return sum(len(self.position.carried_by(seat, kind)) for seat in seats)

    @property
    def found(self) -> bool:
        return all(self.within_reach(kind) >= amount for kind, amount in self.wanted.items())

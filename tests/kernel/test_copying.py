import pytest
from msgspec import Struct

from eldertable.kernel.copying import copy_of


class Card(Struct, frozen=True):
    name: str


class Hero(Struct):
    hand: list[Card]


class Party(Struct):
    rooms: dict[str, list[Hero]]
    leader: Hero | None


def test_what_can_change_is_copied_at_any_depth_and_the_rest_is_shared():
    lamp = Card("lamp")
    party = Party({"hall": [Hero([lamp])]}, Hero([lamp]))

    twin = copy_of(party)
    twin.rooms["hall"][0].hand.clear()
    twin.leader.hand.append(Card("rope"))

    assert party == Party({"hall": [Hero([lamp])]}, Hero([lamp]))
    assert twin.leader.hand[0] is lamp


def test_a_set_is_refused_because_its_order_differs_between_processes():
    class Bag(Struct):
        tokens: set[str]

    with pytest.raises(TypeError, match="cannot hold a set"):
        copy_of(Bag({"star"}))

from collections import Counter

import pytest

from eldertable.kernel.chance import Keyed, Seeded


@pytest.fixture(params=["seeded", "keyed"])
def chance(request):
    return Seeded.of(1) if request.param == "seeded" else Keyed(b"k" * 32)


def test_every_order_of_a_shuffle_is_as_likely(chance):
    orders = Counter()
    for _ in range(3000):
        cards = [1, 2, 3]
        chance.shuffle(cards)
        orders[tuple(cards)] += 1

    assert list(orders.values()) == pytest.approx([500] * 6, abs=65)


def test_a_copy_draws_the_same_without_moving_the_original(chance):
    twin = chance.copy()

    assert [twin.below(1000) for _ in range(5)] == [chance.below(1000) for _ in range(5)]


def test_neighbouring_seeds_give_unrelated_first_rolls():
    faces = Counter(Seeded.of(seed).below(6) for seed in range(3000))

    assert list(faces.values()) == pytest.approx([500] * 6, abs=65)


def test_a_live_table_logs_each_draw_once_and_its_counter_runs_on():
    chance = Keyed.secret()

    first, second = chance.below(6), chance.below(12)
    assert chance.take_draws() == ((0, 6, first), (1, 12, second))
    third = chance.below(6)
    assert chance.take_draws() == ((2, 6, third),)


def test_each_live_table_has_its_own_256_bit_secret():
    one, other = Keyed.secret(), Keyed.secret()

    assert len(one.key) == 32
    assert one.below(2**64) != other.below(2**64)

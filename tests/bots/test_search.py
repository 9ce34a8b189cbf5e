"""A race finds the better candidate, favours the first, and keeps to its budget."""

from eldertable.bots.search import Budget, SharedLuck, Trial, race
from eldertable.kernel.chance import Seeded


def run(worths, noise=0.0, **budget):
    """Each future adds up to 100 to every candidate alike, and up to `noise` to each apart."""

    def trial(name, seed):
        luck = 100 * Seeded.of(seed).fraction() + noise * Seeded.of(seed, name).fraction()
        return Trial(worths[name] + luck, work=10)

    return race(list(worths), trial, Seeded.of(1), Budget(**{"work": 1000, "margin": 0.1} | budget))


def test_luck_that_is_shared_does_not_hide_a_small_gain():
    winner, *_ = runners = run({"usual": 0, "worse": -1, "better": 1})

    assert winner.candidate == "better"
    assert [len(runner.values) for runner in runners] == [4, 4, 4]


def test_the_favourite_is_kept_unless_it_is_beaten_by_the_margin():
    assert run({"usual": 0, "barely better": 0.09})[0].candidate == "usual"
    assert run({"usual": 0, "better": 0.11})[0].candidate == "better"


def test_the_work_goes_to_the_close_candidates_and_stays_within_the_budget():
    runners = run({"usual": 0, "close": 0.1, "hopeless": -50}, noise=5, work=300, doubt=4)

    tried = {runner.candidate: len(runner.values) for runner in runners}
    assert tried == {"usual": 13, "close": 13, "hopeless": 4}


def test_one_future_is_too_few_to_leave_the_favourite():
    assert run({"usual": 0, "better": 9}, work=1)[0].candidate == "usual"


def test_a_die_more_does_not_change_the_cards_that_are_drawn():
    one, other = SharedLuck(7), SharedLuck(7)
    other.below(6)

    assert [one.below(52) for _ in range(9)] == [other.below(52) for _ in range(9)]


def test_a_copy_of_shared_luck_draws_the_same_and_apart():
    luck = SharedLuck(7)
    luck.below(1000)
    twin = luck.copy()

    assert [luck.below(1000) for _ in range(9)] == [twin.below(1000) for _ in range(9)]

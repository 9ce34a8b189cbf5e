import eldertable
from tests.support.chance import rigged
from tests.support.playing import play


def choices(sanity, dice=(), moves=(), cthulhu=0, **options):
    """All that standard bots choose after these moves."""
    game = eldertable.load("cthulhu-dice", **{"players": len(sanity)} | options)
    state = rigged(game.new(seed=1), *dice, sanity=sanity, cthulhu=cthulhu)
    play(state, *moves)
    seen = state.seen_by(state.waiting[0])
    return {eldertable.bot("standard", seed).choose(seen) for seed in range(20)}


def test_as_caster_it_turns_the_eye_into_a_tentacle():
    assert choices([3, 3, 3], ["eye"], ["curse:1"]) == {"eye:tentacle"}


def test_when_mad_it_turns_the_eye_into_an_elder_sign():
    assert choices([0, 3, 3], ["eye"], ["curse:1"], cthulhu=3) == {"eye:elder-sign"}


def test_it_takes_a_sure_win():
    chosen = choices([1, 3], ["yellow-sign", "eye"], ["curse:1", "roll"])

    assert chosen <= {"eye:yellow-sign", "eye:cthulhu"}


def test_it_does_not_favour_one_of_two_equal_victims():
    assert choices([3, 3, 3]) == {"curse:1", "curse:2"}


def test_in_rival_cults_it_goes_for_the_last_enemy():
    assert choices([3, 1, 3, 0], players=2, cultists=2) == {"curse:1"}

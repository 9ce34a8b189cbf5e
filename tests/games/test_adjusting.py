"""Adjusting both co-ops by hand: what the rules make of a change, and that none breaks a game."""

from collections import Counter
from random import Random

import pytest

from eldertable import games
from eldertable.kernel.by_hand import adjustments, sandboxes
from eldertable.kernel.chance import Loaded
from eldertable.kernel.errors import IllegalMove
from eldertable.tables.views.labels import Labels
from tests.games.cultistorm import invariants as cultistorm_invariants
from tests.games.cultistorm import stories as cultistorm
from tests.games.death_may_die import invariants as death_may_die_invariants
from tests.games.death_may_die import stories as death_may_die
from tests.support.words import check_words

CO_OPS = ("death-may-die", "cultistorm")


def adjust(game, control, value):
    game.state, _ = adjustments.adjust(game.state, 0, control, str(value), (0, 1))
    return game


def test_the_log_says_what_was_changed_and_by_whom():
    game = adjust(death_may_die.position(wounds=1), "0:wounds", 3)

    assert game.ada.wounds == 3
    assert "Seat 0 adjusts the game. Ada: Wounds, from 1 to 3." in game.log


def test_the_open_question_follows_the_change():
    game = death_may_die.position(enemies="cultist")
    stale = game.prompts[0].id

    adjust(game, "cultist-1:space", "study")

    assert "attack:cultist-1" not in game.moves
    assert game.prompts[0].id != stale


def test_killing_the_last_stage_wins():
    game = death_may_die.position(stage=4, disrupted=True)
    health = game.pairing.elder_one.stages[3].health

    assert adjust(game, "sleeper:wounds", health).ending == "elder-one-slain"


def test_a_goal_that_is_met_disrupts_the_ritual():
    episode = "{counters: {name: Candles}, disrupted_when: at least 2 candles}"
    game = death_may_die.position(episode=episode)

    assert not adjust(game, "counter:candles", 1).disrupted
    assert adjust(game, "counter:candles", 2).disrupted


def test_enemies_come_through_a_gate_where_it_now_stands():
    game = death_may_die.position(mythos="{summon: cultist, at: red gate}")
    assert game.gates["red"] != "hall"

    adjust(game, "gate:red", "hall").play("end-actions")

    assert game.at("hall") == ["cultist-1"]
    assert game.state.view(None)["moved_gates"] == {"red": "hall"}


def test_a_threshold_in_the_middle_of_a_roll_leaves_the_dice_where_they_were():
    dice, insanity = "success blank blank success", "{roll_against: {black: 1}}"
    game = death_may_die.position(enemies="cultist", dice=dice, insanity=insanity)
    game.play("attack:cultist-1")

    adjust(game, "0:sanity", 4)

    assert game.play("roll", "keep").ada.wounds == 1
    game.play(game.moves[0])  # The level that the threshold brings.
    assert [die.face for die in game.roll.dice] == ["success", "blank", "blank"]
    assert "keep" in game.moves


def test_a_card_is_not_taken_from_under_a_question_about_it():
    game = death_may_die.position(bo={"cards": "lamp"}).play("trade")
    game.play(game.moves[0])
    [lamp] = game.bo.card_keys

    with pytest.raises(IllegalMove, match="Answer it first"):
        adjust(game, f"1:card:{lamp}", "discard")


def test_sealing_the_fifth_location_wins():
    game = cultistorm.position()
    for location in game.locations:
        assert game.ending is None
        adjust(game, f"{location.id}:sealed", "yes")

    assert game.ending == "sealed"


def test_the_fifth_insanity_loses():
    assert adjust(cultistorm.position(), "1:insanity", 5).ending == "insane"


def test_the_controls_tell_nothing_of_the_face_down_terror_cards():
    def shown(state):
        listed = (one for subject in adjustments.subjects(state) for one in subject.controls)
        return [(one.id, one.label, one.current, [*one.choices.items()]) for one in listed]

    state = games.load("cultistorm", 2, {}).new(3)
    for seat in (0, 1):
        state.play(seat, state.moves(seat)[0])
    other, terrors = state.copy(), state.game.pack.terrors
    circle, deck = other.position.circle, other.position.terror_deck
    at = next(n for n, key in enumerate(deck) if terrors[key].gems == terrors[circle[0].card].gems)
    other.position.circle = (type(circle[0])(deck[at], circle[0].crystals), *circle[1:])
    deck[at] = circle[0].card
    other.position.item_deck.reverse()

    assert shown(other) == shown(state) != []


def test_the_controls_do_not_tell_which_cultists_a_sect_replaced():
    game = games.load("cultistorm", 2, {})
    state = games.load("cultistorm", 2, {"sects": next(iter(game.pack.sects))}).new(3)
    for seat in (0, 1):
        state.play(seat, state.moves(seat)[0])
    position, size = state.position, len(state.position.cultist_deck)
    out = (id for id in game.pack.cultist_decks[2] if id not in position.cultist_deck)
    replaced = next(id for id in out if not position.enemy_location(id))

    after, _ = adjustments.adjust(state, 0, f"{position.locations[0].id}:cultist", replaced)

    assert after.position.enemy_location(replaced)
    assert len(after.position.cultist_deck) == size - 1


@pytest.mark.parametrize(
    ("control", "value", "reason"),
    [
        ("0:luck", "1", "no '0:luck'"),
        ("0:stress", "9", "not a choice"),
        ("0:stress", "0", "nothing"),
    ],
)
def test_what_is_not_offered_is_refused(control, value, reason):
    with pytest.raises(IllegalMove, match=reason):
        adjust(death_may_die.position(), control, value)


def test_the_small_games_refuse_it():
    with pytest.raises(IllegalMove, match="Only a cooperative game"):
        adjustments.adjust(games.load("cthulhu-dice", 2, {}).new(1), 0, "0:sanity", "1")


def check_pieces(state):
    """As in any game, but that a Discovery card can now come and go without being drawn."""
    position = state.position
    if state.game.id == "cultistorm":
        cultistorm_invariants.conserved(state)
        return
    death_may_die_invariants.conserved_but_for_discoveries(state)
    held = [key for board in position.investigators for key in board.card_keys]
    for card in position.pairing.episode.discoveries:
        places = Counter([*position.discovery_deck, *held])
        assert places[card.key] + sum(places[side.key] for side in card.sides()) <= 1


def check_playable(state, events, *, previews=False):
    check_pieces(state)
    wording = state.game.wording()
    for _, text, _ in wording.told(events):
        check_words(text or "Told later")
    assert bool(state.waiting) == (state.result is None)
    assert all(state.moves(seat) for seat in state.waiting)
    loaded = games.loads(state.dumps(), state.game.pack)
    assert loaded.view(None) == state.view(None)
    for seat in state.waiting:
        prompt = state.position.prompt_for(seat)
        assert loaded.moves(seat) == prompt.moves
        check_words(wording.question(state.position, prompt.question))
        if previews:
            Labels(state, wording).prompt("id", prompt, optional=False)


def adjusted_at_random(state, rng, people):
    """Nine times in ten, a change that ends the game is passed over, so that games go deep."""
    subjects = adjustments.subjects(state)
    group = subjects and rng.choice(sorted({subject.group for subject in subjects}))
    controls = [c for subject in subjects if subject.group == group for c in subject.controls]
    offered = [
        (c.id, rng.choice(values)) for c in controls if (values := [*filter(c.allows, c.choices)])
    ]
    try:
        after, events = adjustments.adjust(state, 0, *rng.choice(offered or [("", "")]), people)
    except IllegalMove as refusal:
        if offered and "Answer it first" not in str(refusal):
            raise
        return state, ()
    check_pieces(after)
    return (state, ()) if after.result and rng.random() < 0.9 else (after, events)


def fuzz(game_id, seed, turns):
    rng = Random(seed)
    game = games.load(game_id, rng.choice([2, 3]), {})
    state, people = game.new(seed), tuple(range(game.players))
    for turn in range(turns):
        if state.result:
            state = game.new(seed + turn)
        if rng.random() < 0.5:
            state, events = adjusted_at_random(state, rng, people)
        else:
            seat = rng.choice(state.waiting)
            events = state.play_pausing(seat, rng.choice(state.moves(seat)), people)
        check_playable(state, events, previews=turn % 25 == 0)


@pytest.mark.parametrize("game_id", CO_OPS)
@pytest.mark.parametrize("seed", range(3))
def test_random_adjustments_amid_random_play_break_nothing(game_id, seed):
    fuzz(game_id, seed, 150)


def sandbox(pack, key):
    players, options = games.find(pack.game).adjusting.table_for(pack, key)
    return sandboxes.begin(games.load(pack.game, players, options, pack), key, Loaded(bytes(32)))


def test_chosen_faces_come_first_and_then_the_dice_roll():
    pack = games.find("death-may-die").packs.starter()
    monster = next(iter(pack.episodes.values())).monsters[0]
    state = sandboxes.choose_faces(sandbox(pack, monster.key), "black", ["Tentacle", "Blank"])
    rolls_before = state.position.chance.counter

    state.play(0, f"attack:{monster.id}-1")

    assert [die.face for die in state.position.roll.dice[:2]] == ["tentacle", "blank"]
    assert state.position.chance.wishes == ()
    assert state.position.chance.counter == rolls_before + len(state.position.roll.dice) - 2


def is_shown(state, card):
    """Whether the card has had an event, or is somewhere in sight."""
    if any(event.cause == card.key for event in state.position.history.events()):
        return True
    view = str(state.view(None))
    members = (*getattr(card, "cultists", ()),)
    if any(f"'{name}'" in view for one in (card, *members) for name in (one.key, one.id)):
        return True
    position = state.position
    if state.game.id == "cultistorm":
        board = position.investigators[0]
        return card in position.pack.investigators[board.id].knowledge[: len(board.knowledge)]
    return card in (*position.revealed_stages, *position.pairing.episode.actions)


@pytest.mark.parametrize("game_id", CO_OPS)
def test_every_card_of_the_starter_box_can_be_tried(game_id):
    pack, missing = games.find(game_id).packs.starter(), []
    for key, card in pack.cards.items():
        state, events = sandbox(pack, key), ()
        if not is_shown(state, card) and sandboxes.staging(state, key).button:
            state, events = sandboxes.play(state, key)
            while state.position.prompts and not is_shown(state, card):  # An earlier stage asks.
                state.play(state.waiting[0], state.moves(state.waiting[0])[0])
        check_playable(state, events)
        if not is_shown(state, card):
            missing.append(key)

    assert missing == []

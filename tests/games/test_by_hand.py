"""Steps in the author's own words, in both co-ops."""

import pytest

from eldertable import games
from eldertable.bots import Bot
from eldertable.games.death_may_die.workshop.lint import lint
from eldertable.kernel.chance import Seeded
from eldertable.kernel.lookahead import Lookahead
from eldertable.packs.language.events import DoneByHand, SkippedByHand
from eldertable.tables.model import shortcuts
from tests.games.cultistorm import stories as cultistorm
from tests.games.death_may_die import stories as death_may_die
from tests.support.words import check_sentence

SWAP = "{by_hand: Swap two rooms.}"
STRESS_SWAP_STRESS = f"[{{stress: 1}}, {SWAP}, {{stress: 2}}]"


def asked(game, seat):
    position = game.state.position
    return game.wording.question(position, position.prompt_for(seat).question)


def test_the_card_stops_for_its_player_and_then_goes_on():
    game = death_may_die.position(mythos=STRESS_SWAP_STRESS)

    game.state.play_pausing(0, "end-actions", (0, 1))

    assert asked(game, 0) == "Event, by hand for Ada: “Swap two rooms.”"
    assert (game.moves, game.ada.stress) == (["done"], 1)

    game.play("done")

    assert game.ada.stress == 3
    assert "Event is carried out by hand for Ada: “Swap two rooms.”" in game.log


def test_a_person_carries_out_the_card_of_a_bot():
    game = death_may_die.position(mythos=SWAP)

    game.state.play_pausing(0, "end-actions", (1,))

    assert game.asked == "bo"
    assert asked(game, 1) == "Event, by hand for Ada: “Swap two rooms.”"


def test_with_nobody_at_the_table_it_is_skipped():
    game = death_may_die.position(mythos=STRESS_SWAP_STRESS).play("end-actions")

    assert game.ada.stress == 3
    assert (len(game.events(SkippedByHand)), game.events(DoneByHand)) == (1, [])


def test_a_step_of_the_setup_stops_too():
    pack = death_may_die.pack_with("{}", f"{{setup: {SWAP}}}", "{}", None, None, None)
    game = games.load(pack.game, 2, {}, pack)
    dice = game.new(1).position.chance

    assert game.begin(dice, people=(1,)).moves(1) == ("done",)


def test_in_cultistorm_the_others_plan_on_meanwhile():
    game = cultistorm.position(abilities=f"{{use: [{SWAP}, {{suffer: 1}}]}}")

    game.state.play_pausing(0, "use:item/charm", (0,))

    assert game.moves("ada") == ["done"]
    assert "pass" in game.moves("bo")
    assert game.play("done").ada.insanity == 1


def test_a_hint_says_to_go_on():
    game = cultistorm.position(abilities=f"{{use: {SWAP}}}")
    game.state.play_pausing(0, "use:item/charm", (0,))

    move, reason = game.state.game.rules.advice.hint(game.state.seen_by(0), Seeded(1), "ABC")

    assert move == "done"
    check_sentence(reason)


def test_a_preview_promises_nothing_past_it():
    game = death_may_die.position(abilities=f"{{use: {STRESS_SWAP_STRESS}}}")
    position, use = game.state.position, next(m for m in game.moves if m.startswith("use:"))

    trial = Lookahead(game.state.game.rules, position, 0).trial(use)

    preview = game.wording.preview(position, game.question, use, trial)
    assert preview == "You take 1 stress. A step by hand comes next."


def test_a_loss_after_it_is_not_called_sure():
    def warning(effect):
        game = death_may_die.position(abilities=f"{{use: {effect}}}")
        return game.warning(next(move for move in game.moves if move.startswith("use:")))

    assert "the game is lost" in warning("{take_wounds: 9}")
    assert warning(f"[{SWAP}, {{take_wounds: 9}}]") is None


def test_a_table_does_not_decline_it_as_an_offer_of_nothing():
    game = death_may_die.position(mythos=f"{{may: {SWAP}}}").play("end-actions")

    assert game.moves == ["accept", "decline"]
    assert shortcuts.obvious_answer(game.state, 0) is None


@pytest.mark.parametrize(
    "offer",
    [f"{{pay: {{stress: 1}}, then: {SWAP}}}", f"{{pay: {SWAP}, then: {{heal_wounds: 2}}}}"],
)
def test_a_bot_neither_pays_for_it_nor_pays_with_it(offer):
    game = death_may_die.position(mythos=offer, wounds=3).play("end-actions")

    assert game.moves == ["pay", "decline"]
    assert Bot("standard", 1).choose(game.state.seen_by(0)) == "decline"


def test_a_use_that_is_paid_only_by_hand_cannot_go_on_for_ever():
    game = death_may_die.position(abilities=f"{{pay: {SWAP}, use: {{gain_actions: 1}}}}")
    [use] = [move for move in game.moves if move.startswith("use:")]

    assert use not in game.play(use).moves


def test_the_card_shows_the_words_as_they_were_written():
    hum = "{use: {as: an ally, do: {by_hand: Hum to you}}}"
    game = death_may_die.position(abilities=f"[{{by_hand: You cannot whistle.}}, {hum}]")

    assert [
        ability.text() for ability in game.pack.abilities.values() if "hand" in ability.text()
    ] == [
        "Apply this by hand: “You cannot whistle”.",
        "Once per turn, you may have an ally do this by hand: “Hum to you”.",
    ]


def test_a_ritual_that_only_the_players_can_disrupt_is_no_fault():
    def warnings(advance):
        episode = f"{{counters: {{name: Candles}}, disrupted_when: 1 candles, advance: {advance}}}"
        pack = death_may_die.pack_with(
            "{}", episode.replace("1 c", "at least 1 c"), "{}", *[None] * 3
        )
        return [cause for _, cause in lint(pack) if "Candles" in cause]

    assert len(warnings("{stress: 1}")) == 2
    assert warnings(SWAP) == []

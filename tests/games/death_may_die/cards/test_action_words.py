"""Cards that make an action free, allow it, forbid it or strengthen it."""

import pytest

import eldertable
from eldertable.packs.problems import BrokenPack
from tests.games.death_may_die.stories import pack_with, position

TRADABLE = "{tokens: {name: Relic, tradable: yes, carried: {bonus: green dice}}}"
REST = "rest:3-stress:0-wounds"


def actions_left(game):
    return game.state.view(0)["actions_left"]


def chosen(game):
    return eldertable.bot("standard", 1).choose(game.state.seen_by(game.state.waiting[0]))


def test_a_token_is_traded_like_an_item():
    game = position(episode=TRADABLE, tokens="relic@ada relic@ada door@ada")

    assert game.play("trade").moves == ["pass:relic-1:bo", "end-trade"]
    assert game.barred == {"pass:door-1:bo": "Door 1 cannot be traded."}
    assert chosen(game) == "pass:relic-1:bo"
    assert game.play("pass:relic-1:bo").at("bo") == ["relic-1"]
    assert game.moves == ["pass:relic-2:bo", "end-trade"]
    assert game.rules_of("house/relic").startswith("It can be traded like an Item.")


@pytest.mark.parametrize(("answer", "holder"), [("agree", "ada"), ("refuse", "bo")])
def test_a_token_leaves_its_holder_only_if_they_agree(answer, holder):
    game = position(episode=TRADABLE, tokens="relic@bo").play("trade", "pass:relic-1:ada")

    assert game.asked == "bo"
    assert game.play(answer).at(holder) == ["relic-1"]


def test_other_tokens_are_not_traded():
    assert "trade" not in position(tokens="relic@ada").moves


def test_one_rest_is_free_in_each_turn():
    game = position(abilities="{bonus: free rests}", stress=4)

    assert game.state.view(0)["free_actions"] == {"Rest": 1}
    assert chosen(game) == REST
    assert actions_left(game.play(REST)) == 3
    assert actions_left(game.play("rest:1-stress:0-wounds")) == 2
    assert game.rules_of("house/charm") == "You have 1 free Rest in your turn."


def test_a_free_action_can_follow_the_last_action():
    game = position(abilities="{bonus: free rests}", stress=3)

    game.play("action:chant", "action:chant", "run:study", "stop")

    assert game.moves == [REST, "end-actions"]
    assert game.barred["run"] == "You have no actions left."
    assert game.play("end-actions").asked == "bo"


def test_a_free_trade_is_spent_even_if_the_card_comes_back():
    game = position(abilities="{bonus: free trades, whose: an investigator here}")

    assert actions_left(game.play("trade", "pass:house/charm:bo")) == 3
    assert actions_left(game.play("trade", "pass:house/charm:ada", "agree")) == 2


def test_a_free_attack_stays_bounded_when_it_feeds_itself():
    game = position(
        abilities="[{bonus: free attacks, amount: 1 + 1 per mark up to 2}, "
        "{when: you attack, do: {add_marks: 1}}]",
        enemies="ghoul",
        dice="blank " * 9,
    )

    assert actions_left(game.play(*["attack:ghoul-1", "keep"] * 2)) == 3
    assert actions_left(game.play("attack:ghoul-1", "keep")) == 2


def test_one_named_action_is_free():
    game = position(abilities="{bonus: free episode actions, action: Chant}", dice="blank " * 3)

    assert actions_left(game.play("action:decipher", "keep")) == 2
    assert chosen(game) == "action:chant"
    assert actions_left(game.play("action:chant")) == 2
    assert actions_left(game.play("action:chant")) == 1
    assert game.rules_of("house/charm") == "You have 1 free Chant action in your turn."


def test_a_rest_among_enemies():
    game = position(abilities="{bonus: rest among enemies}", enemies="ghoul", stress=3)

    assert game.play(REST).ada.stress == 0
    assert game.barred["rest"] == "You have no stress or wounds to heal."
    assert game.rules_of("house/charm") == "You may Rest in a space that is not Safe."


@pytest.mark.parametrize(("among", "wounds"), [("no", 3), ("yes", 0)])
def test_a_card_gives_an_ally_a_rest(among, wounds):
    game = position(
        mythos=f"{{rest: yes, who: each ally, among_enemies: {among}}}",
        enemies="ghoul@study",
        bo={"wounds": 3, "space": "study"},
    )

    assert game.play("end-actions").bo.wounds == wounds


def test_a_rest_from_a_card_counts_as_a_rest():
    game = position(
        abilities="[{use: rest}, {when: you rest, do: {regain_sanity: 1}}, {bonus: rest}]",
        stress=4,
        wounds=1,
        sanity=2,
    )

    game.play("use:house/charm", "rest:3-stress:1-wounds")

    assert (game.ada.stress, game.ada.wounds, game.ada.sanity, actions_left(game)) == (1, 0, 1, 3)


def test_a_bonus_on_one_named_action():
    game = position(
        abilities="{bonus: green dice, amount: 2, action: Decipher}",
        episode="{actions: {name: Chant, do: {roll: {raise: seals}, need: 1}}}",
        dice="blank " * 8,
    )

    assert len(game.play("action:chant").roll.dice) == 3
    assert len(game.play("keep", "action:decipher").roll.dice) == 5
    assert game.rules_of("house/charm") == "Roll 2 more green dice on your roll for Decipher."


def test_a_reaction_to_one_named_action():
    game = position(
        abilities="{when: you take an episode action, action: Chant, do: {stress: 1}}",
        dice="blank " * 3,
    )

    assert game.play("action:decipher", "keep", "action:chant").ada.stress == 1
    assert game.rules_of("house/charm") == "After you take the action Chant, take 1 stress."


@pytest.mark.parametrize(
    ("named", "barred", "words"),
    [
        ("", ["chant", "decipher"], "an episode action"),
        (", action: Chant", ["chant"], "the action Chant"),
    ],
)
def test_forbidding_episode_actions(named, barred, words):
    game = position(abilities=f"{{cannot: take episode actions{named}}}")

    reasons = {move: why for move, why in game.barred.items() if move.startswith("action:")}
    assert reasons == {f"action:{action}": "Charm forbids it." for action in barred}
    assert game.rules_of("house/charm") == f"You cannot take {words}."


def test_forbidding_investigating():
    game = position(abilities="{cannot: investigate}", draws="silence kennel")

    assert game.play("end-actions").held("ada") == ["charm"]
    assert "Ada does not investigate: Charm forbids it." in game.log


@pytest.mark.parametrize(
    "effect", ["{move: everyone, toward: Study}", "{place: everyone, at: Study}"]
)
def test_forbidding_being_moved(effect):
    game = position(abilities="{cannot: be moved}", mythos=effect).play("end-actions")

    assert (game.ada.space, game.bo.space) == ("hall", "study")
    assert "Ada is not moved: Charm forbids it." in game.log


def test_whoever_cannot_be_moved_still_moves_by_their_own_cards():
    game = position(abilities="[{cannot: be moved}, {use: {place: you, at: Well}}]")

    assert game.play("use:house/charm").ada.space == "well"


def test_whoever_cannot_be_moved_is_not_carried_or_picked():
    game = position(
        players=3,
        abilities="[{bonus: carry}, {cannot: be moved, whose: an ally holding an item}]",
        mythos="{place: an ally, at: Well}",
        bo={"cards": "lamp"},
    )

    assert [move for move in game.moves if move.startswith("run:study:")] == ["run:study:with:cy"]
    assert game.play("end-actions").cy.space == "well"


def test_an_enemy_that_cards_cannot_move():
    game = position(
        episode="{monsters: {name: Ghoul, abilities: {cannot: move enemies}}}",
        mythos="{move: each enemy, toward: you}",
        enemies="ghoul@tower cultist@tower",
    )

    assert game.play("end-actions").at("tower") == ["ghoul-1"]


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("{when: you rest, do: [{stress: 1}, rest]}", "without end"),
        ("{bonus: free rests, amount: all}", "takes a number"),
        ("{bonus: rest among enemies, amount: 2}", "takes no `amount`"),
        ("{bonus: green dice, action: Decypher}", "Did you mean 'Decipher'"),
        ("{bonus: green dice, action: Chant}", "makes no `roll`"),
        ("{bonus: green dice, on: attacks, action: Decipher}", "no episode action is concerned"),
        ("{cannot: run, action: Chant}", "no episode action is concerned"),
    ],
)
def test_a_word_that_cannot_work_is_refused(ability, reason):
    with pytest.raises(BrokenPack, match=reason):
        pack_with(abilities=ability)

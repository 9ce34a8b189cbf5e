"""Bo and Cy are bots, and Ada is a person. A Guard takes three Shields, a Diver three Tentacles."""

import pytest

import eldertable
from eldertable.games.cultistorm.bots.standard.requests import lacking, with_drafts
from eldertable.games.cultistorm.bots.teamwork import announce, request_for, reserve, respond
from eldertable.games.cultistorm.rules.talk import Answer
from eldertable.games.cultistorm.view.planning import lenders
from tests.games.cultistorm.stories import fighter, position
from tests.support.stories import TEAM

AT_THE_GUARD = [(0, "move:docks"), (0, "target:guard")]


def answers(game, request, drafts=()):
    """All that the bots do and say about it."""
    if request:
        game.state.say(0, request)
    done = []
    while response := respond(game.state.position, drafts, [1, 2]):
        seat, kind, words = response
        if kind == "move":
            game.play(f"{TEAM[seat]} {words}")
            done.append(f"{TEAM[seat]} {words}")
        else:
            done += map(game.wording.event, game.state.say(seat, words))
        assert len(done) < 10
    return done


def one_short(**pieces):
    return position(docks="guard", hand="shield shield", **pieces)


def test_one_bot_closes_the_gap_of_a_draft_and_no_second_pays():
    game = one_short(bo={"hand": "shield", "insanity": 2}, cy={"hand": "shield shield"})

    done = answers(game, "need:shield", AT_THE_GUARD)

    assert done == ["cy support:cy/shield:ada", "Cy says: Ada, take “Shield”."]
    assert game.ada.asks == ()
    bot = eldertable.bot("standard", seed=1)
    assert not bot.choose(game.state.seen_by(1)).startswith("support:")


def test_a_gap_that_a_drafted_die_has_closed_gets_no_card():
    game = one_short(pool="shield", bo={"hand": "shield"})

    done = answers(game, "need:shield", [*AT_THE_GUARD, (0, "take-die:shield")])

    assert done == ["Bo says: Ada, you no longer need Shield."]


@pytest.mark.parametrize(
    ("bo", "why"),
    [
        ({"hand": "eye"}, "No bot can play a card that is sure to give you Shield"),
        (
            {"hand": "shield", "insanity": 4},
            "“Shield” would cost me Insanity that I cannot spare",
        ),
        (fighter("guard-2", "shield shield shield", "crypt"), "I need “Shield” for my own fight"),
    ],
)
def test_a_bot_says_once_why_it_does_not_help(bo, why):
    game = one_short(crypt="guard-2", bo=bo)

    assert answers(game, "need:shield", AT_THE_GUARD) == [f"Bo says: Sorry, Ada. {why}."]


def test_a_card_that_acts_on_a_location_waits_for_the_drafted_move():
    fog = "{name: Fog, symbol: star, support: {blank_cultist_die: here}}"
    game = position(
        docks={"enemies": "guard", "die": "eye"},
        hand="shield shield shield",
        bo={"hand": "fog"},
        pack=f"{{investigators: {{name: Bo, deck: {fog}}}}}",
    )

    assert answers(game, "need:eye", AT_THE_GUARD) == [
        "Bo says: Ada, commit your drafts first, or “Fog” will not help you."
    ]
    game.play("move:docks", "target:guard")
    assert answers(game, None) == ["bo support:bo/fog:ada", "Bo says: Ada, take “Fog”."]


def test_whenever_the_table_shows_that_a_bot_could_help_it_does_or_says_why_not():
    state, bot, given = eldertable.load("cultistorm", 3).new(2), eldertable.bot("standard", 2), 0
    while state.result is None:
        now, seat = state.position, state.waiting[0]
        if now.phase == "investigator" and not any(b.took_die for b in now.investigators):
            for at in now.locations if all(p.question.standing for p in now.prompts) else ():
                drafts = [(0, f"move:{at.id}"), *((0, f"target:{e}") for e in at.enemies[:1])]
                planned = with_drafts(now, drafts)
                if not (lacks := lacking(planned, 0)) or not lenders(planned, 0):
                    continue
                asked = state.copy()
                asked.say(0, f"need:{lacks[0]}")
                helper, kind, words = respond(asked.position, drafts, [1, 2])
                if kind == "talk":
                    assert Answer.read(words).reason in ("insanity", "own-fight", "harm", "commit")
                    continue
                asked.play(helper, words)
                while asking := [p for p in asked.position.prompts if not p.question.standing]:
                    who = asking[0].question.seat
                    asked.play(who, bot.choose(asked.seen_by(who)))
                assert len(lacking(with_drafts(asked.position, drafts), 0)) < len(lacks), words
                given += 1
        state.play(seat, bot.choose(state.seen_by(seat)))

    assert given >= 5


def test_a_ping_on_an_enemy_sends_the_bot_who_can_beat_it():
    game = position(docks="guard", crypt="diver", pool="shield", cy={"hand": "shield shield"})

    assert answers(game, request_for(game.state.position, (), 0, "docks")) == [
        "cy move:docks",
        "cy take-die:shield",
        "cy target:guard",
        "Cy says: Yes, Ada. I am taking on Guard.",
    ]
    assert answers(game, request_for(game.state.position, (), 0, "diver")) == [
        "Bo says: Sorry, Ada. I see no way for me to beat Diver this round.",
        "Cy says: Sorry, Ada. I have made my choice, and cannot take on Diver.",
    ]


def test_a_ping_on_ones_own_target_asks_for_what_it_lacks():
    assert request_for(one_short().state.position, AT_THE_GUARD, 0, "guard") == "need:shield"


def test_a_bot_tells_its_plan_once():
    game = position(estate="guard", bo={"hand": "shield shield"}).play("bo target:guard")

    [told] = game.state.say(1, announce(game.state.position, 1, "pass"))

    assert game.wording.event(told) == (
        "Bo says: I mean to fight Guard at the Estate, but lack Shield."
    )
    assert announce(game.state.position, 1, "pass") is None


def test_a_persons_best_fight_is_left_to_them_until_they_choose():
    game = position(docks="guard", crypt="diver", hand="shield shield shield")

    assert reserve(game.state.position, (), 0) == ["claim:guard"]
    assert reserve(game.state.position, [(0, "move:crypt"), (0, "target:diver")], 0) == []

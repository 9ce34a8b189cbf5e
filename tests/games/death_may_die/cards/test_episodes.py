"""What an episode and an Elder One can say."""

from tests.games.death_may_die.stories import position


def test_a_token_is_damaged_for_each_success_until_it_breaks():
    game = position(
        episode="""
        disrupted_when: no idol
        spaces: {name: Hall, holds: idol}
        tokens: {name: Idol, count: 1, health: 3}
        actions:
          name: Smash
          told: swings at the idol
          do: {roll: {deal_wounds: 1 per success, to: an idol here}}
        """,
        dice="success success blank success blank blank",
    )

    game.play("action:smash", "keep")
    assert (game.tokens["idol-1"].wounds, game.disrupted) == (2, False)

    game.play("action:smash", "keep")
    assert (game.tokens, game.disrupted) == ({}, True)
    assert "Ada swings at the idol." in game.log


def test_an_action_without_words_of_its_own_is_still_told_as_a_deed():
    assert "Ada takes the action Chant." in position().play("action:chant").log


def test_a_token_is_looted_from_a_kill_carried_and_set_down():
    game = position(
        episode="""
        abilities: {when: you kill an enemy, against: a cultist, do: {put: relic, on: there}}
        tokens: {name: Relic, carried: {bonus: actions, amount: 2}}
        actions:
          - {name: Lift, do: {take: a relic here}}
          - {name: Lay, do: {drop: one of your relics}}
        """,
        enemies="cultist",
        dice="success success blank",
    )
    assert not {"action:lift", "action:lay"} & set(game.moves)

    game.play("attack:cultist-1", "keep", "action:lift", "run:study", "stop")
    assert game.at("ada") == ["relic-1"]

    game.play("action:lay")
    assert (game.at("ada"), game.at("study"), game.asked) == ([], ["relic-1"], "bo")


def test_a_goal_must_hold_in_two_places_at_once():
    game = position(
        episode="""
        disrupted_when: [at least 2 relics at Porch, a relic at Study]
        actions: {name: Lay, do: {drop: one of your relics}}
        """,
        tokens="relic@porch relic@ada relic@ada",
        space="porch",
    )

    game.play("action:lay", "run:hall", "run:study", "stop")
    assert not game.disrupted

    assert game.play("action:lay").disrupted


def test_a_face_down_token_turns_out_to_be_something():
    game = position(
        episode="""
        tokens:
          - {name: Urn, count: 2, hides: [relic, asp]}
          - {name: Asp, count: 1, reveal: [{remove: it}, {take_wounds: 2}]}
        actions: {name: Open, do: {turn_up: an urn here}}
        """,
        tokens="urn urn",
        draws="asp",
    )

    game.play("action:open")
    assert (game.ada.wounds, game.at("hall")) == (2, ["urn-2"])

    game.play("action:open")
    assert (game.ada.wounds, game.at("hall")) == (2, ["relic-1"])


def test_a_figure_is_escorted_a_space_for_each_success():
    game = position(
        episode="""
        disrupted_when: child at Library
        tokens: {name: Child, count: 1, figure: yes}
        actions:
          name: Coax
          do: {roll: {move: child here, toward: Library, spaces: 1 per success}}
        """,
        tokens="child",
        dice="success success success",
    )

    game.play("action:coax", "keep")

    assert (game.at("library"), game.disrupted) == (["child-1"], True)
    assert "action:coax" not in game.moves


def test_a_figure_patrols_and_finds_its_way_back_to_its_route():
    game = position(
        episode="""
        tokens: {name: Guard, count: 1, figure: yes, route: [Study, Parlour, Kitchen, Hall]}
        abilities: {when: end of turn, do: {patrol: guard, stops: 2}}
        """,
        tokens="guard@library",
    )

    stops = [game.play("end-actions").tokens["guard-1"].space for _ in range(3)]

    assert stops == ["parlour", "hall", "parlour"]


def test_phases_cycle_and_change_the_rules():
    game = position(
        episode="""
        counters: {name: Moon, phases: [Waxing, Full, Waning]}
        actions: {name: Wait, do: {raise: moon, by: 2}}
        abilities: {cannot: run, if: waning}
        """
    )

    game.play("action:wait")
    assert (game.counters["moon"], "run:study" in game.moves) == (2, False)

    game.play("action:wait")
    assert (game.counters["moon"], "run:study" in game.moves) == (1, True)


def test_a_counter_stays_between_zero_and_its_end_and_can_be_spent():
    game = position(
        episode="""
        counters: {name: Oil, start: 1, max: 3}
        actions:
          - {name: Fill, do: {raise: oil, by: 5}}
          - {name: Burn, pay: {lower: oil, by: 2}, do: {put: fire, on: here}}
        """
    )
    assert "action:burn" not in game.moves

    assert game.play("action:fill").counters["oil"] == 3
    assert "action:fill" not in game.moves
    assert game.play("action:burn").counters["oil"] == 1


def test_a_passage_is_locked_until_a_roll_reaches_its_target():
    game = position(
        episode="""
        setup: {lock: [Study, Hall], with: door}
        actions: {name: Force, do: {roll: {remove: a door here}, need: 2, or_else: {stress: 1}}}
        """,
        dice="success blank blank success success blank",
    )

    game.play("action:force", "keep")
    assert (game.ada.stress, "run:study" in game.moves) == (1, False)

    game.play("action:force", "keep")
    assert (game.ada.stress, "run:study" in game.moves) == (1, True)


def test_an_elder_one_marks_spaces_and_investigators_as_it_advances():
    game = position(
        elder_one="""
        tokens:
          name: Slime
          abilities: {when: start of turn, if: it here, do: {stress: 1}}
          carried: {cannot: run}
        stages: {name: Asleep, advance: [{put: slime, on: here}, {put: slime, on: each ally}]}
        """,
        discards="omen omen omen",
    )

    game.play("end-actions")

    assert (game.at("hall"), game.at("bo"), game.bo.stress) == (["slime-1"], ["slime-2"], 1)
    assert "run:study" not in game.moves


def test_a_stage_has_a_reveal_an_ongoing_effect_and_moves_the_elder_one_each_turn():
    game = position(
        elder_one="""
        stages:
          name: Stirring
          reveal: {lose_sanity: 2, who: everyone}
          abilities: {bonus: actions, amount: -2}
          end_of_turn: {move: elder one, toward: you, spaces: 2}
        """,
        disrupted=True,
    )

    game.play("end-actions")
    assert (game.ada.sanity, game.bo.sanity, game.at("library")) == (2, 2, ["sleeper"])

    game.play("action:chant")
    assert (game.asked, game.at("hall")) == ("ada", ["sleeper"])


def test_an_elder_one_rolls_against_you():
    game = position(
        elder_one="stages: {name: Asleep, end_of_turn: {roll_against: {black: 2, green: 1}}}",
        sanity=8,
        dice="success tentacle success+elder-sign",
    )

    game.play("end-actions", "roll", "keep")

    assert (game.ada.wounds, game.ada.sanity) == (2, 9)


def test_an_enemys_ability_concerns_that_kind_alone():
    game = position(
        episode="monsters: {name: Ghoul, abilities: {when: you are attacked, do: {mend: it}}}",
        enemies="ghoul cultist",
        dice="success blank blank " * 2 + "blank " * 4,
    )

    game.play("attack:ghoul-1", "keep", "attack:cultist-1", "keep", "end-actions")
    game.play("face:ghoul-1", "keep", "face:cultist-1", "keep")

    assert [enemy.wounds for enemy in game.enemies.values()] == [0, 1]

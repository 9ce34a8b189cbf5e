"""What the log's rows are made from."""

from tests.games.cultistorm.stories import position


def test_an_item_joins_the_search_that_found_it_though_a_teammate_acted_between():
    game = position(hand="lens lens")

    [search], [move], [kept] = (
        [outline for _, _, outline in game.wording.told(game.state.play(seat, key))]
        for seat, key in ((0, "search:2"), (1, "move:abbey"), (0, "keep:item/lamp"))
    )

    assert (search.role, search.name, search.title) == ("action", "Ada", "searches")
    assert (move.role, move.name, move.title) == ("action", "Bo", "moves to the Abbey")
    assert kept.role == "detail"
    assert (kept.joins in search.topics, kept.joins in move.topics) == (True, False)
    assert [(mark.symbol, mark.text) for mark in kept.marks] == [("item", "Lamp")]


def test_support_does_not_take_over_the_receivers_own_row():
    game = position(card="{support: {heal: 1}}", bo={"insanity": 1})
    [key] = [move for move in game.moves(kind="support") if move.endswith("gift:bo")]

    (_, _, support), *_ = game.wording.told(game.state.play(0, key))

    assert support.title == "supports Bo"
    assert "bo" not in support.topics

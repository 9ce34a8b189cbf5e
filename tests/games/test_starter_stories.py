"""The starter boxes have words of their own for everything that the page tells."""

import eldertable


def test_every_episode_elder_one_later_stage_and_insanity_has_its_own_words():
    box = eldertable.load("death-may-die", 2).components()
    cards = box.cards

    told = [
        text
        for one in (*box.episodes.values(), *box.elder_ones.values())
        for text in (one.story, one.victory, one.defeat)
    ]
    told += [cards[key].story for one in box.elder_ones.values() for key in one.stages[1:]]
    told += [card.story for card in cards.values() if card.type == "insanity"]

    assert len(set(told) - {""}) == len(told) == 32


def test_the_town_every_great_old_one_and_every_final_act_have_their_own_words():
    box = eldertable.load("cultistorm", 2).components()
    acts = [card for card in box.cards.values() if card.type == "final-act"]

    told = [text for one in (box, *acts) for text in (one.story, one.victory, one.defeat)]
    told += [card.story for card in box.cards.values() if card.type == "old-one"]

    assert len(set(told) - {""}) == len(told) == 24

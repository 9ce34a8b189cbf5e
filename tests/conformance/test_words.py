"""Everything that a player can meet has words."""

import pytest

from eldertable.games import catalogue
from eldertable.kernel.steps import Question
from tests.conformance.invariants import invariants_of
from tests.conformance.playthroughs import GAMES, playthroughs
from tests.support.words import check_sentence, check_words


def test_every_event_and_ending_is_a_sentence_with_a_cause(game):
    wording = game.wording()
    for record in playthroughs(game):
        check_sentence(wording.ending(record.end.result))
        check_sentence(wording.outcome(record.end.position))
        for event in record.end.position.history.events():
            check_sentence(wording.event(event))
            assert event.cause


def test_every_question_move_and_remark_has_its_own_words(game):
    wording = game.wording()
    for record in playthroughs(game):
        for state, seat, *_ in [*record.firsts.values(), *record.moments]:
            position = state.position
            question = position.prompt_for(seat).question
            labels = [wording.move(position, question, move) for move in state.moves(seat)]
            labels += [wording.remark(seat, remark) for remark in state.remarks(seat)]

            check_sentence(wording.question(position, question))
            for reason in wording.barred(position, question).values():
                check_sentence(reason)
            for text in (*labels, wording.task(position, question)):
                check_words(text)
            assert len(set(labels)) == len(labels)


def test_the_board_has_words_to_the_end(game):
    record = playthroughs(game)[0]
    for state in [*(moment.state for moment in record.moments), record.end]:
        for seat in (0, None):
            check_words("\n".join(game.wording().board(game.rules.view(state.position, seat))))


@pytest.mark.parametrize("rules", catalogue().values(), ids=catalogue())
def test_the_suite_meets_every_kind_of_event_and_question(rules):
    met = set(invariants_of(rules).rare)
    for game in GAMES.values():
        for record in playthroughs(game) if game.rules is rules else ():
            met |= {*record.firsts, *map(type, record.end.position.history.events())}

    questions = {step for step in rules.steps if issubclass(step, Question)}
    assert {*rules.events, *questions} - met == set()


def test_every_row_of_the_log_has_words(game):
    wording = game.wording()
    for record in playthroughs(game):
        for event, text, outline in told(wording, record.end.position.history):
            if outline is None:
                continue
            if outline.role != "detail":
                check_words(outline.title or text)
            for part in (*outline.dice, *outline.marks):
                check_words(part.name or text)
            if not event.visible_to(None):
                assert (outline.title, outline.dice, outline.marks) == ("", (), ())


def told(wording, history):
    """Command by command, as a table words them."""
    while history:
        yield from wording.told(history.latest)
        history = history.earlier

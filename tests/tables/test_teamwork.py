"""Bots answer the people at their table."""

import pytest

from eldertable.tables.bots import teamwork
from eldertable.tables.commands import drafts, play
from eldertable.tables.errors import Invalid
from eldertable.tables.records import record_files, verification
from eldertable.tables.views import table_views
from eldertable.tables.views.schemas import EventLine
from tests.tables.sitting import ADA, make_move, seen, started, until

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


def said(table, start):
    lines = (line for line in table_views.lines(table, 0) if isinstance(line, EventLine))
    remarks = (getattr(line.event, "remark", "") for line in lines)
    return [remark for remark in remarks if remark.startswith(start)]


async def bots_rest(registry, table):
    await until(lambda: table.state.status == "over" or table.state.awaited(bots=False))
    await until(registry._bots[table.code].task.done)


async def test_every_request_of_a_game_is_answered_and_its_record_verifies(registry):
    table = await started(registry, "cultistorm", 3, bots=["standard", "standard"])
    rounds, asked = set(), 0
    while await bots_rest(registry, table) or table.state.status == "playing":
        position, prompt = table.state.game_state.position, seen(table).prompts[0]
        if position.phase != "investigator" or prompt.kind != "act":
            await make_move(table, ADA)
        elif position.round in rounds:
            await table.apply(drafts.draft, ADA, 0, [])
            await make_move(table, ADA, "pass")
        else:
            rounds.add(position.round)
            short = [one for one in seen(table).plan.seats[0].prospects if one.missing]
            for enemy in [one.enemy for one in short[:2]]:
                if position.round % 2 and enemy == short[0].enemy:
                    at = position.enemy_location(enemy).id
                    way = [f"move:{at}"] * (at != position.investigators[0].location)
                    await table.apply(drafts.draft, ADA, 0, [*way, f"target:{enemy}"])
                version, answers = table.version, len(said(table, "answer:"))
                if (await table.apply(teamwork.point, ADA, enemy, None)).version > version:
                    asked += 1
                    await bots_rest(registry, table)
                    assert len(said(table, "answer:")) > answers

    assert asked >= 3
    assert len(rounds) <= len(said(table, "plan:")) <= 4 * len(rounds)
    assert verification.verify(await record_files.of_table(table, None)).differs_at is None


async def test_a_person_cannot_put_words_in_a_bots_mouth(registry):
    table = await started(registry, "cultistorm", 2, guests=["Ben"])
    while table.state.game_state.position.phase != "investigator":
        [prompt, *_] = table.state.awaited(bots=False).values()
        await make_move(table, prompt.question.seat)
    await table.apply(play.talk, ADA, 0, "need:star")
    position, version = table.state.game_state.position, table.version

    with pytest.raises(Invalid, match="not among the remarks"):
        await table.apply(play.talk, 1, 1, f"answer:{position.id_of(0)}:need:star:enough:")
    await table.apply(teamwork.point, ADA, position.locations[0].id, None)

    assert table.version == version

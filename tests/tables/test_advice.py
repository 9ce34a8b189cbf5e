"""Experts, hints, odds and reviews at a table, through real worker processes."""

import asyncio

import pytest

import eldertable
from eldertable.games.cthulhu_dice import advice as dice_advice
from eldertable.games.dont_mess.state import Hand
from eldertable.games.dont_mess.wording import holding
from eldertable.kernel.advice import Chart, Curve, Moment
from eldertable.kernel.chance import Keyed
from eldertable.tables import people, records, reviews, showing, thinkers
from eldertable.tables.refusals import Invalid, NotNow, NotYours, Unavailable
from eldertable.tables.scene import secret_chance
from eldertable.tables.thinkers import sample_for
from tests.tables.sitting import ADA, BEN, lobby, play, play_out, seen, started, until, watching

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    monkeypatch.setattr(thinkers, "LATE_SECONDS", 100)


@pytest.fixture
def workers(monkeypatch):
    """Every worker that has been started."""
    begun, start = [], asyncio.create_subprocess_exec

    async def noted(*command, **settings):
        begun.append(await start(*command, **settings))
        return begun[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", noted)
    return begun


def notes(table):
    return [line.text for line in showing.lines(table, 0) if not hasattr(line, "event")]


async def facing_an_expert(hall, players=3):
    """The expert casts first."""
    return await started(hall, players=players, bots=["expert"], options={"first": players - 1})


async def among_bots(hall, game, levels):
    """Nobody's timing has a part in it, so it is the same game every time."""
    table = await lobby(hall, game, len(levels), bots=levels[1:])
    await people.free_seat(table, ADA, 0)
    await people.seat_bot(table, ADA, 0, levels[0])
    await table.start(ADA)
    await play_out(table)
    return table


async def test_no_worker_starts_until_one_is_needed(hall, workers):
    await among_bots(hall, "cthulhu-dice", ["standard"] * 6)

    assert workers == []


async def test_experts_play_talk_and_are_reviewed(hall, caplog):
    table = await among_bots(hall, "dont-mess", ["random", "standard", *["expert"] * 3])

    review = await hall.adviser.review(table, None)

    assert (notes(table), caplog.records) == ([], [])
    frames = (await records.of_table(table, None)).frames
    assert any(frame.kind == "talk" for frame in frames)
    truth = table.scene.state.position
    for rows, ledger in zip(truth.rounds, review.chart.ledgers, strict=True):
        assert sorted(entry.seat for entry in ledger.entries) == [0, 1, 2, 3, 4]
        for entry in ledger.entries:
            [said], held = rows[entry.seat].declarations, Hand.of(rows[entry.seat].cards)
            assert (entry.truth, entry.honest) == (holding(held), said and said == held)
            assert frames[entry.frame].seat == entry.seat
    assert review.chart.moments[0].chances == pytest.approx([0.4] * 5)
    assert not set(review.chart.moments[-1].chances) <= {0, 1}


async def test_a_late_expert_is_stood_in_for(hall, monkeypatch):
    monkeypatch.setattr(thinkers, "LATE_SECONDS", 0)
    table = await facing_an_expert(hall)

    await until(lambda: notes(table))

    name = seen(table).players[2].name
    assert notes(table)[0] == f"The expert took too long, so a standard bot moves for {name}."
    await until(lambda: table.scene.awaited(bots=False))
    with pytest.raises(Unavailable, match="took too long"):
        await hall.adviser.hint(table, 0)


async def test_an_expert_that_fails_is_stood_in_for(hall, caplog):
    # A worker has never heard of the tests' own game.
    table = await started(hall, "scramble", bots=["expert"])

    await until(lambda: seen(table).view.held[1])

    assert notes(table)[0].startswith("The expert hit a bug, so a standard bot moves")
    assert "There is no game" in caplog.text


async def test_a_worker_that_dies_costs_one_move_and_is_replaced(hall, workers):
    table = await facing_an_expert(hall)
    await until(lambda: workers)

    workers[0].kill()
    await play_out(table)

    assert len(notes(table)) == 1
    assert len(workers) == 2


async def test_a_stuck_worker_is_ended(hall, workers, monkeypatch):
    monkeypatch.setattr(thinkers, "STUCK_SECONDS", 0)
    table = await facing_an_expert(hall)

    await until(lambda: notes(table))

    assert workers[0].returncode is not None


async def test_a_table_plays_on_while_its_game_is_solved(hall, workers, monkeypatch, tmp_path):
    monkeypatch.setenv("ELDERTABLE_CACHE", str(tmp_path))
    monkeypatch.setattr(thinkers, "GROUNDWORK_SECONDS", 0)
    table = await facing_an_expert(hall, 6)

    await until(lambda: table.scene.awaited(bots=False))

    assert notes(table)[0].startswith("The expert is still working this game out")
    with pytest.raises(Unavailable, match="still working"):
        await hall.adviser.odds(table, 0)
    await until(lambda: workers)
    assert len(workers) == 1


async def test_solving_begins_with_a_watched_game_and_odds_wait_for_it(hall, workers, monkeypatch):
    monkeypatch.setattr(dice_advice, "_SLOW_FROM", 2)
    monkeypatch.setattr(thinkers, "GROUNDWORK_SECONDS", 100)
    table = await lobby(hall)
    with watching(table, ADA):
        await table.start(ADA)
        await until(lambda: workers)

    odds = await hall.adviser.odds(table, None)

    assert [prospect.seat for prospect in odds.prospects] == [0, 1, None]
    assert sum(prospect.figures[0].value for prospect in odds.prospects) == pytest.approx(1)
    assert len(workers) == 1


@pytest.mark.parametrize("seat", [0, None])
def test_what_a_worker_is_sent_holds_no_secret(seat):
    game = eldertable.load("dont-mess", players=5)
    sent = {}
    for number in range(60):
        state = game.begin(Keyed(bytes([number]) * 32))
        known = str((state.view(seat), state.waiting))
        sent.setdefault(known, []).append(bytes(sample_for(state, seat)))

    assert max(map(len, sent.values())) > 2
    assert all(len(set(samples)) == 1 for samples in sent.values())


async def test_a_hint_is_legal_stays_put_and_changes_nothing(hall, workers, monkeypatch):
    table = await started(hall, "dont-mess", 4, guests=["Ben", "Cy", "Di"])
    [seat] = table.scene.state.waiting
    before = table.version, secret_chance(table.scene.state).counter

    hint = await hall.adviser.hint(table, seat)

    [prompt] = seen(table, seat).prompts
    assert hint.prompt == prompt.id
    assert (hint.move, hint.label) in [(move.key, move.label) for move in prompt.moves]
    assert (table.version, secret_chance(table.scene.state).counter) == before
    await table.chat(ADA, "Hm.")
    monkeypatch.setattr(thinkers, "IDLE_SECONDS", 0)
    assert await hall.adviser.hint(table, seat) == hint
    await until(lambda: workers[0].returncode is not None)  # An idle worker ends.
    for idle in (None, (seat + 1) % 4):
        with pytest.raises(NotNow, match="no move to make"):
            await hall.adviser.hint(table, idle)


async def test_a_hint_builds_on_the_drafts(hall):
    table = await started(hall, "cultistorm", 2, guests=["Ben"])
    while not seen(table).drafts or seen(table).prompts[0].kind != "act":
        await play(table, table.scene.state.waiting[0])
    die = next(move.key for move in seen(table).drafts[0].next if move.key.startswith("take-die"))
    await table.draft(ADA, 0, [die])

    hint = await hall.adviser.hint(table, 0)

    assert not hint.move.startswith("take-die")


async def test_only_the_host_switches_advice_off(hall):
    table = await started(hall, guests=["Ben"])
    with pytest.raises(NotYours):
        await people.set_house_rules(table, BEN, None, None, {"hints": False})

    await people.set_house_rules(table, ADA, None, None, {"hints": False, "review": False})

    assert seen(table).aids == {"hints": False, "odds": True, "review": False}
    assert notes(table) == ["The host switches the hints off. The host switches the review off."]
    with pytest.raises(NotNow, match="switched the hints off"):
        await hall.adviser.hint(table, 0)
    with pytest.raises(NotNow, match="switched the review off"):
        await hall.adviser.review(table, None)
    await people.set_house_rules(table, ADA, None, None, {"review": True})
    with pytest.raises(NotNow, match="once that game is over"):
        await hall.adviser.review(table, None)


async def test_a_game_without_odds_says_so(hall):
    table = await started(hall, "dont-mess", 4)

    with pytest.raises(NotNow, match="has no odds"):
        await hall.adviser.odds(table, 0)
    with pytest.raises(Invalid, match="has no odds"):
        await people.set_house_rules(table, ADA, None, None, {"odds": True})


@pytest.mark.parametrize("game", ["cthulhu-dice", "death-may-die", "cultistorm"])
async def test_a_review_runs_from_doubt_to_the_result(hall, game):
    table = await among_bots(hall, game, ["random"] * 2)
    record = await records.of_table(table, None)

    review = reviews.of_record(record)

    moments, won = review.chart.moments, 0 in table.scene.state.result.winners
    assert 0 < moments[0].chances[0] < 1
    assert (moments[-1].frame, moments[-1].chances[0]) == (len(record.frames) - 1, won)
    assert review.turning_points
    assert all(moments[point.moment].story for point in review.turning_points)


def test_turning_points_are_the_largest_swings_in_order():
    ada = [0.5, 0.52, 0.8, 0.74, 0.64, 0.3, 0.5, 0.35, 0.36]
    moments = [Moment(n, "", [chance, 1 - chance], "") for n, chance in enumerate(ada)]

    points = reviews.turning_points(Chart("", "", [Curve("Ada"), Curve("Ben")], moments))

    assert [(point.moment, point.curve) for point in points] == [
        (2, 0),
        (4, 1),
        (5, 1),
        (6, 0),
        (7, 1),
    ]

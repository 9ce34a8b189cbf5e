import asyncio
import weakref
from dataclasses import replace

import pytest

from eldertable import games
from eldertable.games.cultistorm.text.warnings import Warnings
from eldertable.tables.bots import manners
from eldertable.tables.commands import drafts, people, play, undo
from eldertable.tables.errors import Forbidden, Invalid, WrongState
from eldertable.tables.model.drafting import play_plan
from eldertable.tables.records import record_files, verification
from eldertable.tables.views import table_views
from eldertable.tables.views.schemas import NoteLine
from tests.games.cultistorm.stories import position
from tests.tables.sitting import ADA, BEN, everything, make_move, registry_in, seen, started, until

STAR_DROPPED = "Dropped from Ada's plan: Take the Star die."

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("same_dice")]


async def planning(registry, **seating):
    """A table in its first Investigator Phase, with a Star and two Eyes in the pool."""
    table = await started(registry, "cultistorm", 2, **(seating or {"guests": ["Ben"]}))
    while table.state.game_state.position.phase != "investigator":
        await asyncio.sleep(0.002)
        for prompt in list(table.state.awaited(bots=False).values())[:1]:
            if not prompt.question.standing:
                await make_move(table, prompt.question.seat)
    table.state.game_state.position.pool = ("star", "eye", "eye")
    table.state.game_state.position.run()
    table.state = table.state.with_setup()  # Its cached views are now stale.
    return table


def drafted(table, person=ADA):
    return {one.seat: [move.key for move in one.moves] for one in seen(table, person).drafts}


def notes(table):
    return [line.text for line in table_views.lines(table, 0) if isinstance(line, NoteLine)]


def answers_of(monkeypatch, module, name):
    """A list that collects what the module's function returns."""
    answers, function = [], getattr(module, name)

    def spy(*arguments):
        answers.append(function(*arguments))
        return answers[-1]

    monkeypatch.setattr(module, name, spy)
    return answers


def elsewhere(table):
    """Another Location than Ada's, and a Cultist there."""
    view = seen(table).view
    location = next(at for at in view.locations if at.id != view.investigators[0].location)
    return location.id, location.column[0].id


async def test_everyone_sees_a_draft_and_the_game_does_not(registry):
    table = await planning(registry)
    before = table.state.game_state.dumps()

    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    assert drafted(table, BEN) == drafted(table, None) == {0: ["take-die:star"], 1: []}
    assert seen(table, BEN).plan.view.investigators[0].dice == ("star",)
    assert seen(table, BEN).view.investigators[0].dice == ()
    assert table.state.game_state.dumps() == before


async def test_only_ones_own_seats_get_what_could_be_drafted_next(registry):
    table = await planning(registry)

    mine, theirs = seen(table).drafts

    assert {"take-die:star", "take-die:eye"} <= {move.key for move in mine.next}
    assert not any(move.key.startswith(("reroll", "pass")) for move in mine.next)
    assert theirs.next == []


async def test_a_draft_can_rest_on_an_earlier_one_and_goes_with_it(registry):
    table = await planning(registry)
    location, cultist = elsewhere(table)
    with pytest.raises(Invalid, match="You are not there"):
        await table.apply(drafts.draft, ADA, 0, [f"target:{cultist}"])

    await table.apply(drafts.draft, ADA, 0, [f"move:{location}", f"target:{cultist}"])
    assert seen(table).plan.view.investigators[0].targets == (cultist,)

    await table.apply(drafts.draft, ADA, 0, [f"target:{cultist}"])
    assert drafted(table)[0] == []
    assert notes(table)[-1].startswith("Dropped from Ada's plan: Target ")


async def test_two_people_both_succeed_unless_they_want_the_same_piece(registry):
    table = await planning(registry)

    await asyncio.gather(
        *(table.apply(drafts.draft, seat, seat, ["take-die:eye"]) for seat in (ADA, BEN))
    )
    assert drafted(table) == {0: ["take-die:eye"], 1: ["take-die:eye"]}

    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
    with pytest.raises(WrongState, match="already part of Ada's plan"):
        await table.apply(drafts.draft, BEN, 1, ["take-die:star"])
    assert drafted(table) == {0: ["take-die:star"], 1: ["take-die:eye"]}


async def test_a_real_move_drops_the_draft_that_it_rules_out(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    await make_move(table, BEN, "take-die:star")

    assert drafted(table) == {0: [], 1: []}
    assert notes(table) == [STAR_DROPPED]


async def test_an_undo_or_a_bot_in_the_seat_says_what_it_drops(registry):
    table = await planning(registry)
    location, cultist = elsewhere(table)
    await make_move(table, BEN, "pass")
    await make_move(table, ADA, f"move:{location}")
    await table.apply(drafts.draft, ADA, 0, ["take-die:star", f"target:{cultist}"])

    await table.apply(undo.undo, ADA)
    assert notes(table)[-1].startswith("Ada takes back a move. Dropped from Ada's plan: Target ")

    await table.apply(people.seat_bot, ADA, 0, "standard")
    assert notes(table)[1].endswith(STAR_DROPPED)
    assert table.state.setup.drafts == ()


async def test_a_move_made_by_the_clock_says_what_it_drops(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    await table.apply(play.act, "move", None, 0, "take-die:eye", note="The clock ran out.")

    assert notes(table) == [f"The clock ran out. {STAR_DROPPED}"]


async def test_a_draft_that_its_owner_takes_back_or_makes_needs_no_word(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, ADA, 0, ["take-die:eye"])
    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
    await table.apply(drafts.commit, ADA, 0)

    assert notes(table) == []


async def test_drafting_takes_ready_back(registry):
    table = await planning(registry)
    await make_move(table, ADA, "pass")

    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
    await make_move(table, BEN, "pass")

    assert [one.seat for one in seen(table).waiting] == [0]
    assert (seen(table).view.phase, drafted(table)[0]) == ("investigator", ["take-die:star"])


async def test_a_plan_with_ready_is_one_entry_and_one_undo(registry):
    table = await planning(registry)
    location, cultist = elsewhere(table)
    plan, home = ["take-die:star", f"move:{location}", f"target:{cultist}"], seen(table).view
    before = await table.apply(drafts.draft, ADA, 0, plan)

    done = await table.apply(drafts.commit, ADA, 0, "pass")

    assert (done.version, done.left) == (before.version + 1, [])
    assert (await table.store.entry(table.code, done.version)).words == " ".join([*plan, "pass"])
    assert seen(table).view.investigators[0].ready
    await table.apply(undo.undo, ADA)
    assert seen(table).view.investigators[0].location == home.investigators[0].location
    assert seen(table).view.investigators[0].dice == ()


async def test_undoing_a_committed_plan_brings_its_drafts_back(registry):
    table = await planning(registry)
    location, cultist = elsewhere(table)
    plan = [f"move:{location}", f"target:{cultist}"]
    await table.apply(drafts.draft, ADA, 0, plan)
    await table.apply(drafts.commit, ADA, 0, "pass")
    await table.apply(drafts.draft, BEN, 1, plan[:1])

    await table.apply(undo.undo, ADA)

    assert drafted(table) == {0: plan, 1: plan[:1]}
    assert notes(table) == ["Ada takes back a move."]


async def test_undoing_a_move_that_was_never_drafted_makes_no_draft(registry):
    table = await planning(registry)
    await make_move(table, ADA, f"move:{elsewhere(table)[0]}")

    await table.apply(undo.undo, ADA)

    assert drafted(table) == {0: [], 1: []}


async def test_the_same_drafts_are_not_stored_again(registry):
    table = await planning(registry)
    first = await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
    await table.apply(drafts.draft, BEN, 1, [])

    assert table.version == first.version


def test_a_question_stops_a_plan():
    game = position(pool="star", card="{combat: {gives: eye}, optional: {draw: 1}}")
    plan = ["support:ada/gift:bo", "take-die:star", "pass"]

    assert play_plan(game.state, 0, plan)[0] == plan[:1]
    assert game.moves() == ["accept", "decline"]


async def test_committing_makes_the_moves_once(registry):
    table = await planning(registry)
    location, cultist = elsewhere(table)
    await table.apply(
        drafts.draft, ADA, 0, ["take-die:star", f"move:{location}", f"target:{cultist}"]
    )

    first, second = await asyncio.gather(
        table.apply(drafts.commit, ADA, 0), table.apply(drafts.commit, ADA, 0)
    )

    ada = seen(table).view.investigators[0]
    assert (ada.dice, ada.location, ada.targets) == (("star",), location, (cultist,))
    assert drafted(table)[0] == []
    assert first == second


async def test_a_commit_waits_for_the_teammates_draft_that_it_rests_on(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, BEN, 1, ["take-die:eye"])
    await table.apply(drafts.draft, ADA, 0, ["take-die:star", "take-die:eye"])

    assert (await table.apply(drafts.commit, ADA, 0, "pass")).left == ["take-die:eye", "pass"]
    assert drafted(table) == {0: ["take-die:eye"], 1: ["take-die:eye"]}
    assert [one.can_commit for one in seen(table).drafts] == [False, True]
    with pytest.raises(WrongState, match="teammate's draft"):
        await table.apply(drafts.commit, ADA, 0)

    await table.apply(drafts.commit, BEN, 1)
    await table.apply(drafts.commit, ADA, 0)
    assert seen(table).view.investigators[0].dice == ("star", "eye")


async def test_a_commit_never_loses_the_game_unasked(registry):
    table = await planning(registry)
    ada = table.state.game_state.position.investigators[0]
    ada.insanity, ada.moves_made, ada.protected = 4, 9, 0
    await table.apply(drafts.draft, ADA, 0, [f"move:{elsewhere(table)[0]}"])

    with pytest.raises(WrongState, match="the game is lost"):
        await table.apply(drafts.commit, ADA, 0)

    assert table.state.status == "playing"


async def test_drafts_end_with_the_phase(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    await make_move(table, ADA, "pass")
    await make_move(table, BEN, "pass")

    assert table.state.setup.drafts == ()
    assert notes(table) == [STAR_DROPPED]


async def test_drafts_outlast_a_restart(tmp_path):
    async with registry_in(tmp_path) as registry:
        table = await planning(registry)
        move = f"move:{elsewhere(table)[0]}"
        await table.apply(drafts.draft, ADA, 0, [move])

    async with registry_in(tmp_path) as registry:
        assert drafted(await registry.find(table.code))[0] == [move]


async def test_bad_drafts_are_refused_with_the_cause(registry):
    table = await planning(registry)
    with pytest.raises(Forbidden):
        await table.apply(drafts.draft, BEN, 0, ["take-die:star"])
    with pytest.raises(Invalid, match="'reroll:pool:star' is not a move that can be drafted"):
        await table.apply(drafts.draft, ADA, 0, ["reroll:pool:star"])

    dice = await started(registry, guests=["Ben"])
    with pytest.raises(Invalid, match="Cthulhu Dice has no drafts"):
        await dice.apply(drafts.draft, ADA, 0, ["roll"])


@pytest.fixture
def obliging_bot(monkeypatch):
    """It takes the first die that nobody has claimed, and is then ready."""

    def choose(observation, rng):
        claimed = [ask for board in observation.typed_view.investigators for ask in board.asks]
        dice = [move for move in observation.moves if move.startswith("take-die:")]
        free = [move for move in dice if move.replace("take", "claim") not in claimed]
        if "pass" not in observation.moves:
            return observation.moves[0]
        return free[0] if free and not observation.typed_view.investigators[1].dice else "pass"

    rules = replace(games.find("cultistorm"), strategies={"standard": choose})
    monkeypatch.setitem(games.catalogue(), "cultistorm", rules)


@pytest.mark.usefixtures("obliging_bot")
async def test_a_bot_lets_a_person_choose_hears_the_claim_and_is_ready_last(tmp_path, monkeypatch):
    monkeypatch.setattr("eldertable.tables.bots.turns.PLANNING_PATIENCE", 10**6)
    held_back = answers_of(monkeypatch, manners, "people_go_first")
    delayed = answers_of(monkeypatch, manners, "delays_ready")
    async with registry_in(tmp_path, bot_pause=0.005) as registry:
        watching = {lambda: None: ADA}
        opened = registry.create

        async def watched(*arguments):
            table = await opened(*arguments)
            table.presence.watchers |= watching
            return table

        monkeypatch.setattr(registry, "create", watched)
        table = await planning(registry, bots=["standard"])
        held_back.clear()
        await until(lambda: held_back.count(True) >= 3)
        assert seen(table).view.pool == ("star", "eye", "eye")

        await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
        await until(lambda: seen(table).view.investigators[1].dice == ("eye",))
        await until(lambda: True in delayed)
        assert not seen(table).view.investigators[1].ready

        await table.apply(drafts.commit, ADA, 0)
        assert seen(table).view.investigators[0].asks == ()
        talk = [line.text for line in table_views.lines(table, 0) if line.cause == "table-talk"]
        assert not any("Leave me" in text for text in talk)
        await make_move(table, ADA, "pass")
        await until(lambda: (seen(table).view.round, seen(table).view.phase) != (1, "investigator"))


async def test_a_move_frees_the_labels_before_it_without_a_garbage_collection(registry):
    table = await planning(registry)
    seen(table)
    labels = weakref.ref(table.state.cached(table_views._labels))

    await make_move(table, 0)

    assert labels() is None


async def test_a_second_look_shows_the_same_as_the_first(registry):
    table = await planning(registry)
    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])

    assert everything(table) == everything(table)


async def test_warnings_and_the_plan_are_worked_out_once_for_everyone(registry, monkeypatch):
    table, looked_at = await planning(registry), []
    monkeypatch.setattr(Warnings, "warning", lambda *about: looked_at.append(about[3]))
    plans = [table_views.table_view(table, who, None).plan for who in (ADA, BEN, ADA)]
    assert plans[0] is plans[1] is plans[2] is not None
    assert looked_at.count("pass") == 2
    looked_at.clear()

    await table.apply(drafts.draft, ADA, 0, ["take-die:star"])
    assert (drafted(table)[0], looked_at) == (["take-die:star"], [])

    await table.apply(drafts.commit, ADA, 0)
    looked_at.clear()
    assert seen(table).view.investigators[0].dice == ("star",)
    assert looked_at.count("pass") == 1


async def test_a_record_with_plans_and_a_ready_taken_back_verifies(registry):
    table = await started(registry, "cultistorm", 2, guests=["Ben"])
    while table.state.status == "playing":
        [prompt, *_] = table.state.awaited(bots=False).values()
        seat = prompt.question.seat
        if (seat, table.state.game_state.position.round) == (ADA, 1) and "pass" in prompt.moves:
            location, cultist = elsewhere(table)
            await make_move(table, ADA, "pass")
            await table.apply(drafts.draft, ADA, 0, [f"move:{location}", f"target:{cultist}"])
            await table.apply(drafts.commit, ADA, 0, "pass")
        else:
            idle = [move for move in prompt.moves if move in ("pass", "stand-down")]
            await make_move(table, seat, [*idle, *prompt.moves][0])

    record = await record_files.of_table(table, None)

    plans = [frame.words for frame in record.frames if " " in (frame.words or "")]
    assert [len(plan.split()) for plan in plans] == [3]
    assert [frame.words for frame in record.frames if frame.kind == "draft"] == ["unpass"]
    assert verification.verify(record).differs_at is None

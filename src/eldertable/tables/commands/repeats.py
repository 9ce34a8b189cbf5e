"""Applies a command once, even if it is sent again to another server or after a restart."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

from msgspec.structs import replace

from eldertable.tables.commands import Context, Transition, Unchanged

P = ParamSpec("P")
Outcome = Transition | Unchanged


def once(
    request: str | None, command: Callable[Concatenate[Context, P], Outcome]
) -> Callable[Concatenate[Context, P], Awaitable[Outcome]]:
    """The request's id is stored as the change's prompt, which the store keeps unique."""

    async def run(table: Context, /, *arguments: P.args, **keywords: P.kwargs) -> Outcome:
        if request is None:
            return command(table, *arguments, **keywords)
        prompt = f"request-{request}"
        if earlier := await table.store.answer_to(table.code, prompt):
            return Unchanged(earlier.version)
        outcome = command(table, *arguments, **keywords)
        return replace(outcome, prompt=prompt) if isinstance(outcome, Transition) else outcome

    return run

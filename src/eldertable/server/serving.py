"""Runs the application, with uvicorn speaking HTTP on the listener's connections."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

import uvicorn

from eldertable.notices.notifier import Notifier
from eldertable.server.app import create_app, uvicorn_config
from eldertable.server.config import Settings
from eldertable.server.invitations import reachable_at
from eldertable.server.listener import reporting_requests
from eldertable.server.owner.network import Network
from eldertable.server.owner.notices import allowed_services
from eldertable.tables.registry import TableRegistry


def run(
    registry: TableRegistry, settings: Settings, network: Network, on_ready: Callable[[], None]
) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    allowed = allowed_services(settings, network.folder)
    notifier = Notifier(
        registry, allowed, lambda site: reachable_at(network.addresses, site) or site
    )
    app = create_app(registry, network.addresses, settings, network=network, notifier=notifier)
    config = uvicorn_config(reporting_requests(app), settings)
    config.load()
    server = uvicorn.Server(config)
    protocol: Callable[..., asyncio.Protocol] = config.http_protocol_class

    def new_protocol(state: dict[str, Any]) -> asyncio.Protocol:
        if server.should_exit:
            raise ConnectionAbortedError
        return protocol(config=config, server_state=server.server_state, app_state=state)

    def stop(*_: object) -> None:
        server.should_exit = True

    async def serve() -> None:
        async with (
            registry.running(),
            notifier.running(),
            network.listener.accepting(new_protocol),
            network.running(),
        ):
            on_ready()
            await server.serve(sockets=[])

    # Once it has stopped, uvicorn raises the signal again. By default that would end the process
    # before the database is closed.
    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serve())

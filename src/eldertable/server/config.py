"""All that a host can set. Each field is a flag of `eldertable serve` and an environment variable.

Every command imports this module, so it imports nothing heavy.
"""

# ruff: noqa: RUF009 (each of these calls makes a field)

from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_network
from pathlib import Path
from re import ASCII, fullmatch
from typing import Any, Literal
from urllib.parse import urlsplit

from eldertable.kernel.errors import quoted
from eldertable.notices.services import Allowed, ntfy_server
from eldertable.tables.limits import Limits
from eldertable.tables.retention import RetentionPolicy

PREFIX = "ELDERTABLE_"
USUAL_PORT = 1928
OWN_PATHS = frozenset(
    {"api", "assets", "t", "rules", "learn", "pack", "replay", "owner", "player"}
    | {"healthz", "readyz", "metrics", "openapi.json"}
)
"""A sub-path cannot begin with these, or nobody could tell whether a proxy had stripped it."""
_RETENTION, _TABLES = RetentionPolicy(), Limits()


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _setting(default: object, metavar: str | None, help: str, **bounds: float) -> Any:
    return field(default=default, metadata={"metavar": metavar, "help": help, **bounds})


def _repeatable(metavar: str, help: str) -> Any:
    return field(default_factory=list, metadata={"metavar": metavar, "help": help})


def _secret(help: str) -> Any:
    return field(default=None, repr=False, metadata={"metavar": "TEXT", "help": help})


def _limit(default: int, help: str, least: int = 1) -> Any:
    return _setting(default, "N", help, min=least)


@dataclass(kw_only=True)
class Settings:
    port: int | None = _setting(
        None,
        "N",
        f"By default {USUAL_PORT}, or the next that is free. 0 picks any.",
        min=0,
        max=65535,
    )
    lan: bool = _setting(False, None, "Let phones on your network join.")
    public_url: str | None = _setting(None, "URL", "The address behind a tunnel or a proxy.")
    allow_host: list[str] = _repeatable("NAME", "Another name by which this server is reached.")
    proxy: list[str] = _repeatable("ADDRESS", "A proxy whose X-Forwarded-For is believed.")
    password: str | None = _secret("Needed to open a table or upload a pack.")
    no_browser: bool = _setting(False, None, "Do not open the page.")

    data: Path | None = _setting(None, "DIR", "Where games are kept, if not in your data folder.")
    database: str | None = _setting(None, "URL", "An SQLAlchemy URL, in place of the data folder.")
    pack: list[Path] = _repeatable("PATH", "Content for new tables, one for each game.")
    bot_pause: float = _setting(
        1.2, "SECONDS", "A bot's pause while someone watches.", min=0, max=60
    )
    idle_minutes: float = _setting(
        _RETENTION.idle_minutes, "N", "Until an unused table leaves memory.", min=0, max=10**6
    )
    lobby_hours: float = _setting(
        _RETENTION.lobby_hours, "N", "Until an unused lobby is deleted.", min=0, max=10**6
    )
    game_days: float | None = _setting(
        _RETENTION.game_days, "N", "Until an unused game is deleted. By default, never.", max=10**6
    )

    ntfy: str | None = _setting(None, "URL", "Allow notices of a turn through this ntfy server.")
    discord: bool = _setting(False, None, "Allow notices of a turn through Discord's webhooks.")
    web_push: bool = _setting(False, None, "Allow notices of a turn through browsers, with HTTPS.")

    log_level: Literal["debug", "info", "warning", "error"] = _setting(
        "warning", None, "At info, every request is logged."
    )
    log_format: Literal["text", "json"] = _setting("text", None, "Of the log on standard error.")
    metrics_token: str | None = _secret("The bearer token for /metrics.")

    max_name: int = _limit(_TABLES.name, "Characters in a name.", least=8)
    max_chat: int = _limit(_TABLES.chat, "Characters in a chat line.")
    max_request_kb: int = _limit(64, "The size of a request or a socket message.")
    max_record_mb: int = _limit(_TABLES.record_mb, "The size of an uploaded record.")
    max_steps: int = _limit(_TABLES.steps, "Steps of the rules between two questions.", least=1000)
    max_spectators: int = _limit(_TABLES.spectators, "Spectators at a table.", least=0)
    max_table_mb: int = _limit(_TABLES.table_mb, "Storage for one table.")
    max_chat_lines: int = _limit(_TABLES.chat_lines, "Chat lines from one person in a game.")
    max_remarks: int = _limit(_TABLES.remarks, "Table talk in a game, for each seat held.")
    max_table_changes: int = _limit(_TABLES.table_changes, "Changes by one person in a game.")
    max_uploads: int = _limit(4, "Uploads at once. One address may have half of them.")
    max_measurements: int = _limit(8, "Measurements at once. One address may have two.")
    max_sockets: int = _limit(1000, "Sockets from one address.")
    max_token_sockets: int = _limit(8, "Sockets with one token.")
    silence_seconds: float = _setting(
        20, "N", "How long a silent or stalled connection is waited for.", min=0.1, max=3600
    )

    moves_per_second: int = _limit(100, "Moves and other changes, for one token.")
    pings_per_second: int = _limit(3, "Pings, for one token. A table takes twice as many.")
    connections_per_minute: int = _limit(240, "Loads of a table, for one token or spectator.")
    tables_per_minute: int = _limit(60, "New tables, for one address. As many sandboxes too.")
    wrong_codes_per_minute: int = _limit(60, "Codes of no table, for one address.")
    wrong_passwords_per_minute: int = _limit(10, "Wrong passwords, for one address.")
    joins_per_minute: int = _limit(300, "New players and named spectators, for one address.")
    lookups_per_minute: int = _limit(1200, "Hints, odds, logs and the like, for one address.")
    shelvings_per_minute: int = _limit(600, "Packs and pictures on the shelf, for one address.")
    edits_per_minute: int = _limit(3000, "The pack editor's questions, for one address.")
    files_per_minute: int = _limit(60, "Records, replays, reviews and uploads, for one address.")
    notice_tests_per_minute: int = _limit(10, "Test notices, for one address.")
    no_rate_limits: bool = _setting(
        False, None, "Lift the limits for one token or address, as for your own programs."
    )

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value == "":
                raise ValueError(f"{flag(name)} cannot be empty.")
        if self.game_days is not None and not self.game_days > 0:
            raise ValueError("--game-days must be above 0. Leave it out to keep games for ever.")
        self.public_url = self.public_url and public_address(self.public_url)
        self.ntfy = self.ntfy and ntfy_server(self.ntfy)
        self.allow_host = [_host_name(name) for name in _split_lists(self.allow_host)]
        self.proxy = [_network(address) for address in _split_lists(self.proxy)]

    @property
    def retention(self) -> RetentionPolicy:
        return RetentionPolicy(self.idle_minutes, self.lobby_hours, self.game_days)

    @property
    def notices(self) -> Allowed:
        return Allowed(self.ntfy, self.discord, self.web_push)

    @property
    def table_limits(self) -> Limits:
        return Limits(
            name=self.max_name,
            chat=self.max_chat,
            spectators=self.max_spectators,
            record_mb=self.max_record_mb,
            steps=self.max_steps,
            table_mb=self.max_table_mb,
            chat_lines=self.max_chat_lines,
            remarks=self.max_remarks,
            table_changes=self.max_table_changes,
        )


def _split_lists(values: list[str]) -> list[str]:
    return [word for value in values for word in value.replace(",", " ").split()]


def public_address(url: str) -> str:
    """As a browser would write it, with no slash at the end."""
    with suppress(ValueError):
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        plain = url.rstrip("/").lower() == f"{parts.scheme}://{parts.netloc}{path}".lower()
        plain = plain and "@" not in url and bool(fullmatch(r"(/[\w~-][\w.~-]*)*", path, ASCII))
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if plain and usual and parts.hostname and parts.port != 0:
            name = f"[{parts.hostname}]" if ":" in parts.hostname else _host_name(parts.hostname)
            port = "" if parts.port in (None, usual) else f":{parts.port}"
            if f"{path}/".split("/")[1] not in OWN_PATHS:
                return f"{parts.scheme}://{name}{port}{path}"
    raise ValueError(
        "--public-url takes an address like https://example.org or https://example.org/games, "
        f"whose path is not one of this server's own, not {quoted(url)}."
    )


def _host_name(name: str) -> str:
    with suppress(UnicodeError):
        if fullmatch(r"[\w.-]+", spelt := name.lower().encode("idna").decode()):
            return spelt
    raise ValueError(f"--allow-host takes a name, like games.example.org, not {quoted(name)}.")


def _network(address: str) -> str:
    try:
        return str(ip_network(address, strict=False))
    except ValueError:
        raise ValueError(
            f"--proxy takes an address or a network, like 127.0.0.1 or 10.0.0.0/24, "
            f"not {quoted(address)}."
        ) from None

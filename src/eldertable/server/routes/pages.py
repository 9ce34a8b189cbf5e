"""The browser client, as Vite built it."""

from pathlib import Path, PurePosixPath

from fastapi import APIRouter, Request, Response
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.staticfiles import StaticFiles

from eldertable.server.middleware.prefix import base_path

CLIENT = Path(__file__).parents[1] / "client"
_PAGES = (
    *("/", "/t/{code}", "/rules/{game}", "/learn/{game}", "/pack", "/player", "/owner"),
    *("/t/{code}/", "/owner/", "/player/", "/pack/{rest:path}"),
    *("/replay", "/replay/{code}", "/replay/{code}/{number}"),
)
# Python's own guess comes from the system, and a Windows registry may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def router(client: Path) -> APIRouter:
    pages = APIRouter(include_in_schema=False)
    files = StaticFiles(directory=client, check_dir=False)

    async def send(request: Request, path: str, caching: str = "no-cache") -> Response:
        response = await files.get_response(path, request.scope)
        response.headers["Cache-Control"] = caching
        suffix = PurePosixPath(path).suffix
        response.headers["Content-Type"] = MEDIA_TYPES.get(suffix, "application/octet-stream")
        return response

    async def page(request: Request) -> Response:
        return client_page(request, client)

    async def asset(request: Request, name: str) -> Response:
        # Vite puts a hash of the content into these names.
        return await send(request, f"assets/{name}", "public, max-age=31536000, immutable")

    async def other_file(request: Request, name: str) -> Response:
        return await send(request, name)

    for path in _PAGES:
        pages.add_api_route(path, page, methods=["GET", "HEAD"])
    pages.add_api_route("/assets/{name}", asset, methods=["GET", "HEAD"])
    pages.add_api_route("/{name}", other_file, methods=["GET", "HEAD"])
    return pages


def client_page(request: Request, client: Path, status: int = 200) -> Response:
    if not (client / "index.html").is_file():
        advice = "The browser client is not built. In the checkout, run: make client"
        return PlainTextResponse(advice, 503)
    html = (client / "index.html").read_text(encoding="utf-8")
    html = html.replace('<base href="./"', f'<base href="{_base(request)}"')
    return HTMLResponse(html, status, {"Cache-Control": "no-cache"})


def wants_page(request: Request) -> bool:
    """Whether a person has opened this address in a browser."""
    is_api = request.scope["path"].startswith("/api/")
    return not is_api and "text/html" in request.headers.get("Accept", "")


def _base(request: Request) -> str:
    """The way from a page up to the client's root.

    A relative one holds behind any proxy, unless it serves `/games` without adding the slash.
    """
    known = base_path(request)
    return known if known != "/" else "../" * (request.scope["path"].count("/") - 1) or "./"

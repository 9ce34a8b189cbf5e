"""The OpenAPI description. FastAPI describes the requests, and msgspec the responses."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec
from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from eldertable.server.middleware.allowances import PASSWORD
from eldertable.server.routes.dependencies import PLAYER_HEADER, Anyone, Person, SignedIn
from eldertable.server.routes.players import PLAYER
from eldertable.server.schemas import Problem

_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "From creating or joining."},
    "password": {"type": "http", "scheme": "basic", "description": "If the server has one."},
    "player": {
        "type": "apiKey",
        "in": "header",
        "name": PLAYER_HEADER,
        "description": "Any value. It lets the cookie from POST /api/player count.",
    },
}


def describe(routers: Iterable[APIRouter]) -> dict[str, Any]:
    routes = [
        route
        for router in routers
        for route in router.routes
        if isinstance(route, APIRoute) and route.include_in_schema
    ]
    described = get_openapi(title="Elder Table", version=version("eldertable"), routes=routes)
    answers = [getattr(get_type_hints(r.endpoint)["return"], "answer", Any) for r in routes]
    (problem, *schemas), structs = msgspec.json.schema_components(
        [Problem, *answers], ref_template="#/components/schemas/Answer.{name}"
    )
    refusal = _response("A refusal, which has changed nothing.", problem)
    for route, schema in zip(routes, schemas, strict=True):
        [method] = route.methods or set[str]()
        operation = described["paths"][route.path_format][method.lower()]
        operation["operationId"] = route.name
        operation["responses"] = {"200": _response("Done.", schema), "4XX": refusal, "5XX": refusal}
        for status, other in route.responses.items():
            operation["responses"][str(status)] = _response(other["description"], schema)
        operation["security"] = _security(route)
    components = described["components"]
    for unused in ("HTTPValidationError", "ValidationError"):
        del components["schemas"][unused]
    components["schemas"] |= {f"Answer.{name}": schema for name, schema in structs.items()}
    components["securitySchemes"] = _SCHEMES
    return described


def _response(description: str, schema: object) -> dict[str, object]:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _security(route: APIRoute) -> list[dict[str, list[str]]]:
    """An empty requirement means that the route can also be called without credentials."""
    parameters = get_type_hints(route.endpoint, include_extras=True).values()
    if SignedIn in parameters or route.path.startswith(PLAYER):
        return [{"player": []}]
    if Person in parameters:
        return [{"token": []}, {"player": []}]
    if Anyone in parameters:
        return [{"token": []}, {"player": []}, {}]
    return [{"password": []}, {}] if PASSWORD in route.dependencies else []

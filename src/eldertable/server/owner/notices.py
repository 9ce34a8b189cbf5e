"""The services that the owner allows for notices: by flags, and on the owner's page."""

from fastapi import APIRouter, Request
from msgspec import Struct
from msgspec.structs import replace

from eldertable.notices.notifier import Notifier
from eldertable.notices.services import Allowed, ntfy_server
from eldertable.server import requests
from eldertable.server.config import Settings
from eldertable.server.middleware.allowances import settings_of
from eldertable.server.owner.access import OWNER, folder_of
from eldertable.server.owner.folder import OwnerFolder
from eldertable.server.responses import Reply, reply
from eldertable.tables.errors import Invalid, Unavailable, WrongState

_FILE = "notices"

router = APIRouter(prefix="/api/owner/notices", include_in_schema=False, dependencies=[OWNER])


class NoticeServices(Struct):
    allowed: Allowed
    fixed: Allowed
    """What flags allow, which the page cannot change."""


class ServicesChange(requests.Body):
    """What is left out stays as it is."""

    ntfy: str | None = None
    discord: bool = False
    push: bool = False


def allowed_services(settings: Settings, folder: OwnerFolder) -> Allowed:
    flags, chosen = settings.notices, folder.read(_FILE, Allowed)
    return replace(chosen, **{service: getattr(flags, service) for service in flags.services()})


@router.get("")
async def services(request: Request) -> Reply[NoticeServices]:
    notifier: Notifier = request.app.state.notifier
    return reply(NoticeServices(notifier.allowed, settings_of(request).notices))


@router.patch("")
async def change_services(request: Request, body: ServicesChange) -> Reply[NoticeServices]:
    settings, folder = settings_of(request), folder_of(request)
    changes = body.model_dump(exclude_unset=True)
    if any(service in changes for service in settings.notices.services()):
        raise WrongState("That was set by a flag when Elder Table was started. Change it there.")
    try:
        if body.ntfy is not None:
            changes["ntfy"] = ntfy_server(body.ntfy)
        folder.write(_FILE, replace(folder.read(_FILE, Allowed), **changes))
    except ValueError as error:
        raise Invalid(str(error)) from None
    except OSError as error:
        raise Unavailable(f"Not saved: {error.strerror}.") from error
    request.app.state.notifier.allowed = allowed_services(settings, folder)
    return await services(request)

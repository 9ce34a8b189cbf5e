"""Packs as the editor holds them, and people who keep them on a server's shelf."""

from copy import deepcopy
from functools import cache
from io import BytesIO
from secrets import token_hex

from PIL import Image

from eldertable.lab.workshop import editing
from tests.server.devices import Device

DMD, CULTISTORM = "death-may-die", "cultistorm"


@cache
def _start(game, start):
    return editing.starting_draft(game, start).data


def example(game=DMD, name="Mill Tales"):
    """It has the episode The Old Mill, or the sect The Night Shift."""
    return deepcopy(_start(game, "template")) | {"name": name}


def starter_copy(game=DMD, name="Retold"):
    return deepcopy(_start(game, "starter")) | {"name": name}


def named(cards, name):
    return next(card for card in cards if card["name"] == name)


def png(colour, side=4):
    file = BytesIO()
    Image.new("RGB", (side, side), colour).save(file, "PNG", compress_level=0)
    return file.getvalue()


class Author(Device):
    def save(self, id, version, data, **headers):
        return self.ask("PUT", f"/shelf/{id}?version={version}", data, **headers)

    def upload(self, id, name, file):
        return self.ask("PUT", f"/shelf/{id}/picture?name={name}", file)

    def keep(self, data, pictures=None, *, shared=False):
        """As the page does: the cards, the pictures that they name, and the cards again."""
        id = token_hex(16)
        if missing := self.save(id, 0, data).raise_for_status().json()["missing"]:
            for name in missing:
                self.upload(id, name, pictures[name]).raise_for_status()
            self.save(id, 1, data).raise_for_status()
        if shared:
            self.share(id).raise_for_status()
        return id

    def share(self, id, shared="true"):
        return self.ask("PUT", f"/shelf/{id}/sharing?shared={shared}")

    def offers(self, table, id):
        """The names that a lobby offers from a pack, or None if it does not list the pack."""
        packs = {pack["id"]: pack for pack in self.get(f"/tables/{table.code}/shelf")["packs"]}
        return [offer["name"] for offer in packs[id]["offers"]] if id in packs else None

    def choose(self, table, id, option, card):
        body = {"pack": id, "option": option, "card": card}
        return self.ask("POST", f"/tables/{table.code}/cards", body)

    def choose_box(self, table, id):
        return self.ask("PUT", f"/tables/{table.code}/box", {"pack": id})


def choices(table, option):
    return [choice["label"] for choice in named(table.get()["offered"], option)["choices"]]

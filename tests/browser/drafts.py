"""Opens a pack in the editor, as an author who has it in a zip."""

import json
from zipfile import ZipFile


def open_draft(author, data, folder, tab, files=None):
    with ZipFile(folder / "pack.zip", "w") as zipped:
        for name, content in {"pack.yaml": json.dumps(data), **(files or {})}.items():
            zipped.writestr(name, content)
    author.go("/pack")
    author.page.get_by_label("Choose a file").set_input_files(folder / "pack.zip")
    open_tab(author, tab)


def open_tab(author, tab):
    tabs = author.page.get_by_role("navigation", name="The editor")
    tabs.get_by_role("link", name=tab).click(timeout=90_000)

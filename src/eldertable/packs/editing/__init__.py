"""What the pack editor asks of a draft: its forms, its cards, its problems and its files."""

from eldertable.packs.editing.drafts import PackDraft, build

__all__ = ["PackDraft", "build"]

"""How names that people type are compared."""

import unicodedata


def fold(text: str) -> str:
    """The text without regard to letter case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())

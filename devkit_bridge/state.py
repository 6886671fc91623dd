"""Where the bridge keeps its files, and how they are written."""

import os
from contextlib import suppress
from pathlib import Path

NAME = "openhome-bridge"


def state_folder() -> Path:
    """The folder of this user's bridge. Root, unless it has its own, gets the DevKit user's."""
    if base := os.environ.get("XDG_STATE_HOME"):
        return Path(base, NAME)
    homes = ["~"]
    if os.geteuid() == 0:
        homes += [f"~{os.environ.get('SUDO_USER', '')}", "~openhome"]
    # Path.expanduser would raise for a user who does not exist.
    folders = [Path(os.path.expanduser(home), ".local/state", NAME) for home in homes]  # noqa: PTH111
    return next(filter(Path.is_dir, folders), folders[0])


def write_durably(path: Path, content: bytes) -> None:
    """Replace a file, for its owner only, so that a power cut leaves the old one or the new."""
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            if os.geteuid() == 0:
                # After `sudo openhome-bridge pairing-code --rotate` the daemon must still read it.
                os.fchown(file.fileno(), path.parent.stat().st_uid, -1)
            file.write(content)
        publish(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def publish(draft: Path, path: Path) -> None:
    """Give a finished file its name, durably."""
    _sync(draft)
    draft.replace(path)
    _sync(path.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

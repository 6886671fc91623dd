"""The bridge's id, token and certificate. Each is made when first needed."""

import fcntl
import hashlib
import logging
import os
import re
import ssl
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from .common.protocol import TOKEN_BYTES, Pairing
from .errors import BridgeError
from .state import write_durably

_LOGGER = logging.getLogger(__name__)
_CERTIFICATE = "certificate.pem"
_PEM = r"(?s).*PRIVATE KEY-----\n(-----BEGIN CERTIFICATE-----.*-----END CERTIFICATE-----)\n"
# Only `openssl ca` takes fixed dates in every version. A DevKit has no battery clock, so a
# certificate that starts "now" could start in the future.
_AUTHORITY = """
[ca]
default_ca = own
[own]
database = index
new_certs_dir = .
rand_serial = yes
default_md = sha256
policy = policy
x509_extensions = extensions
[policy]
commonName = supplied
[extensions]
basicConstraints = CA:FALSE
[req]
distinguished_name = policy
"""
_OPENSSL = (
    "req -config own.cnf -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key"
    " -subj /CN=openhome-bridge -out request",
    "ca -config own.cnf -batch -notext -selfsign -keyfile key -in request -out certificate"
    " -startdate 20000101000000Z -enddate 99991231235959Z",
)


class Identity(NamedTuple):
    """Who the bridge is."""

    id: str
    pairing: Pairing
    certificate: Path
    """The file with the private key and the certificate."""


def load_identity(folder: Path, *, rotate: bool = False) -> Identity:
    """Read the identity, making what is missing. `rotate` replaces the token."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with _locked(folder):
        if rotate:
            write_durably(folder / "token", _random().encode())
        bridge_id, token = (
            _ensure(folder / name, f"([0-9a-f]{{{2 * TOKEN_BYTES}}})\n", _random)
            for name in ("id", "token")
        )
        certificate = _ensure(folder / _CERTIFICATE, _PEM, _certificate)
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate)).hexdigest()
    return Identity(bridge_id, Pairing(token, fingerprint), folder / _CERTIFICATE)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Two first starts at once must not end up with different secrets."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _ensure(path: Path, shape: str, make: Callable[[], str]) -> str:
    if path.exists():
        if found := re.fullmatch(shape, path.read_text("latin-1")):
            return found[1]
        _LOGGER.error("%s is damaged and is replaced: pair with Home Assistant again", path)
    write_durably(path, make().encode())
    return re.findall(shape, path.read_text())[0]  # type: ignore[no-any-return]


def _random() -> str:
    return os.urandom(TOKEN_BYTES).hex() + "\n"


def _certificate() -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "own.cnf").write_text(_AUTHORITY)
        (folder / "index").touch()
        try:
            for step in _OPENSSL:
                command = ["openssl", *step.split()]
                subprocess.run(command, cwd=folder, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError) as error:
            message = f"Making the certificate needs a working openssl program: {error}"
            raise BridgeError("failed", message) from error
        return (folder / "key").read_text() + (folder / "certificate").read_text()

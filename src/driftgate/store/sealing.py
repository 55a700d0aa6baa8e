"""Encrypts the few values that must be kept for a while, and that the database and its backups must not give away.

The key is never in the database. It comes from PostgreSQL's password, which all servers of an install have, or else
from a file in the data folder.
"""

import base64
import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from driftgate.errors import Unavailable

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

KEY_FILE = "sealing.key"


@dataclass
class Sealer:
    home: Path
    password: str | None

    def seal(self, value: Any) -> str:
        return self._cipher.encrypt(json.dumps(value).encode()).decode()

    def unseal(self, sealed: str) -> Any:
        """Returns the value, or None if it was sealed with another key."""
        from cryptography.fernet import InvalidToken

        try:
            return json.loads(self._cipher.decrypt(sealed))
        except InvalidToken:
            return None

    @cached_property
    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet

        secret = self.password or self._from_file()
        key = hashlib.scrypt(secret.encode(), salt=b"driftgate sealing", n=2**14, r=8, p=1, dklen=32)
        return Fernet(base64.urlsafe_b64encode(key))

    def _from_file(self) -> str:
        path = self.home / KEY_FILE
        try:
            if not path.exists():
                _create_once(path)
            return path.read_text()
        except OSError as error:
            raise Unavailable(f"Cannot use {path}: {error.strerror}. Set DRIFTGATE_HOME.") from None


def _create_once(path: Path) -> None:
    """Makes the key file. A link is atomic, so of two processes that try at once, both read the first one's key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    draft.touch(mode=0o600)
    try:
        draft.write_text(secrets.token_hex(32))
        with suppress(FileExistsError):
            path.hardlink_to(draft)
    finally:
        draft.unlink()

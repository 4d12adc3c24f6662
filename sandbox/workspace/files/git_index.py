"""What a git index says is staged, apart from the file times that `git status` keeps refreshing in it."""

import hashlib
import struct

MAX_SIZE = 32 * 1024 * 1024
PREFIX = "index:"
_EXTENDED = 0x4000


def fingerprint(index: bytes) -> str | None:
    """None if this is not a sound index; it is then compared byte by byte like any other file."""
    if index[:4] != b"DIRC":
        return None
    for algorithm in ("sha1", "sha256"):
        id_size = hashlib.new(algorithm).digest_size
        body, checksum = index[:-id_size], index[-id_size:]
        # With index.skipHash the checksum is all zeros.
        if not any(checksum) or hashlib.new(algorithm, body).digest() == checksum:
            try:
                return PREFIX + _staged(body, id_size)
            except (ValueError, IndexError, struct.error):
                continue
    return None


def _staged(body: bytes, id_size: int) -> str:
    version, count = struct.unpack_from(">II", body, 4)
    if version not in (2, 3, 4):
        raise ValueError("unknown version")
    digest, at = hashlib.sha256(body[8:12]), 12
    for _ in range(count):
        flags_at = at + 40 + id_size
        (flags,) = struct.unpack_from(">H", body, flags_at)
        name_at = flags_at + (4 if flags & _EXTENDED else 2)
        if version == 4:  # a number, which may be a zero byte, comes before the name
            while body[name_at] & 0x80:
                name_at += 1
            name_at += 1
        end = body.index(b"\0", name_at) + 1
        digest.update(body[at + 24 : at + 28] + body[at + 40 : end])  # mode; object id, flags and name
        at = end if version == 4 else end + (at - end) % 8
    while at < len(body):
        name, size = struct.unpack_from(">4sI", body, at)
        if not name.isalpha():
            raise ValueError("not an extension")
        if not name[:1].isupper():  # extensions with a capital are optional: caches, mostly
            digest.update(body[at : at + 8 + size])
        at += 8 + size
    if at != len(body):
        raise ValueError("cut off")
    return digest.hexdigest()

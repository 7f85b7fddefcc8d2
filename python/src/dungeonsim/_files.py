"""Reads and writes users' text files as the command line does."""

import codecs
import os
import uuid
from pathlib import Path

FilePath = str | os.PathLike[str]


def read_text(file: FilePath) -> str:
    """Read a file in UTF-8, UTF-16 or Windows-1252."""
    data = Path(file).read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    # Without a byte-order mark, UTF-16 shows as a zero beside the first character.
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def write_whole(file: FilePath, text: str) -> None:
    """Write a file whole or not at all."""
    target = Path(file).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(text.encode())
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)

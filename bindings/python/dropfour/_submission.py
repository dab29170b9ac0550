"""Packs this package into a submission for Kaggle's ConnectX."""

from __future__ import annotations

import io
import os
import re
import tarfile
from pathlib import Path

from ._errors import Error

# Kaggle runs submissions on Ubuntu 22.04.
KAGGLE_GLIBC = (2, 35)
KAGGLE_LIBRARY = "libdropfour.so"
ELF_64_BIT = b"\x7fELF\x02"
ELF_MACHINE, X86_64 = slice(18, 20), b"\x3e\x00"

# Kaggle can import from the bundle only while it runs this, and calls the last callable in it.
MAIN = '''"""A perfect ConnectX player."""

import dropfour


def agent(observation, configuration):
    return dropfour.kaggle_agent(observation, configuration)
'''


def why_kaggle_cannot_load(library: bytes) -> str | None:
    if not library.startswith(ELF_64_BIT) or library[ELF_MACHINE] != X86_64:
        return "it is not built for Linux on x86-64"
    if b"libc.so.6\0" not in library:
        return "it is not built for glibc"
    if b"\0GLIBC_ABI_" in library:
        return "it needs a newer glibc's loader than Kaggle has"
    versions = re.findall(rb"\0GLIBC_(\d+)\.(\d+)", library)
    needed = max(((int(major), int(minor)) for major, minor in versions), default=KAGGLE_GLIBC)
    if needed > KAGGLE_GLIBC:
        return "it needs glibc {}.{}, and Kaggle has {}.{}".format(*needed, *KAGGLE_GLIBC)
    return None


def write_submission(path: str | os.PathLike[str], library: Path) -> None:
    binary = library.read_bytes()
    if cause := why_kaggle_cannot_load(binary):
        raise Error(
            f"Kaggle could not load {library}: {cause}. Unzip the manylinux x86-64 wheel of this "
            f"version, and name its {KAGGLE_LIBRARY} with --library."
        )
    sources = sorted(Path(__file__).parent.glob("*.py"))
    files = {
        "main.py": MAIN.encode(),
        **{f"dropfour/{source.name}": source.read_bytes() for source in sources},
        f"dropfour/{KAGGLE_LIBRARY}": binary,
    }
    with tarfile.open(path, "w:gz") as bundle:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            bundle.addfile(entry, io.BytesIO(content))

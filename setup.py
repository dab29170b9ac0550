"""Puts the C library into the Python package. pyproject.toml has the rest.

CMake builds the library for this machine. To pack one that is already built, name it in
DROPFOUR_WHEEL_LIBRARY, and the platform that it was built for in DROPFOUR_WHEEL_PLATFORM.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

try:
    from setuptools.command.bdist_wheel import bdist_wheel
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel

ROOT = Path(__file__).resolve().parent
PREBUILT = os.environ.get("DROPFOUR_WHEEL_LIBRARY")
OWN_SUFFIX = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
SUFFIX = Path(PREBUILT).suffix if PREBUILT else OWN_SUFFIX


def build_library(folder: Path) -> Path:
    if not shutil.which("cmake"):
        sys.exit("Building dropfour needs CMake and a C compiler. Its wheels need neither.")
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    options = ("-DDROPFOUR_PROGRAM=OFF", "-DDROPFOUR_INSTALL=OFF")
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, *options], check=True)
    subprocess.run(["cmake", "--build", folder, "-t", "dropfour_shared", "-j", jobs], check=True)
    return folder / f"libdropfour{SUFFIX}"


class BuildLibrary(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        return name.replace(".", os.sep) + SUFFIX

    def build_extension(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PREBUILT or build_library(Path(self.build_temp)), target)


class AnyPythonWheel(bdist_wheel):  # type: ignore[misc]
    """The library is loaded with ctypes, so only the platform matters."""

    def get_tag(self) -> tuple[str, str, str]:
        tag: str = super().get_tag()[2]
        libc, version = platform.libc_ver()
        if libc == "glibc":
            # The library may not load with a glibc older than the one that it was built with.
            tag = tag.replace("linux", "_".join(["manylinux", *version.split(".")[:2]]), 1)
        return "py3", "none", os.environ.get("DROPFOUR_WHEEL_PLATFORM", tag)


setup(
    version=re.findall(r'DF_VERSION "(.+)"', (ROOT / "include/dropfour/status.h").read_text())[0],
    ext_modules=[Extension("dropfour.libdropfour", sources=[])],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": AnyPythonWheel},
    options={"build": {"build_base": "build-python"}},
)

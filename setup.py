"""Builds the C library with CMake into the Python package. pyproject.toml has the rest."""

import os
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
SUFFIX = ".dylib" if sys.platform == "darwin" else ".so"


class BuildLibrary(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        return name.replace(".", os.sep) + SUFFIX

    def build_extension(self, extension: Extension) -> None:
        if not shutil.which("cmake"):
            sys.exit("Building dropfour needs CMake and a C compiler.")
        folder = Path(self.build_temp)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        for arguments in (
            [
                "-S",
                str(ROOT),
                "-B",
                str(folder),
                "-DDROPFOUR_PROGRAM=OFF",
                "-DDROPFOUR_INSTALL=OFF",
            ],
            ["--build", str(folder), "--target", "dropfour_shared", "-j", jobs],
        ):
            subprocess.run(["cmake", *arguments], check=True)
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / target.name, target)


class AnyPythonWheel(bdist_wheel):  # type: ignore[misc]
    """The library is loaded with ctypes, so only the platform matters."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(
    version=re.findall(r'DF_VERSION "(.+)"', (ROOT / "include/dropfour/status.h").read_text())[0],
    ext_modules=[Extension("dropfour.libdropfour", sources=[])],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": AnyPythonWheel},
    options={"build": {"build_base": "build-python"}},
)

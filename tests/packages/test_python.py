"""pip, from a wheel and from a git URL, with no package index."""

import platform
import shutil
import sys

import pytest
from installing import (
    BUILD,
    EXAMPLES,
    FROM_THE_BOOK,
    POSITION,
    VERSION,
    check_example,
    make_environment,
    needs_book,
    run,
)


def build_wheel(repository, folder):
    """From the library that is built already. Installing from git compiles it."""
    source = shutil.copytree(repository, folder / "source")
    make = ("make", "wheel", f"BUILD={folder}", f"PYTHON={sys.executable}")
    run(*make, cwd=source, DROPFOUR_WHEEL_LIBRARY=BUILD / "libdropfour.so")
    shutil.rmtree(source)
    glibc = platform.libc_ver()[1].replace(".", "_")
    return folder / f"dropfour-{VERSION}-py3-none-manylinux_{glibc}_{platform.machine()}.whl"


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    return build_wheel(repository, tmp_path_factory.mktemp("built"))


@pytest.fixture(scope="module", params=["wheel", "git"])
def python(request, repository, tmp_path_factory):
    """An environment that holds dropfour and nothing else, not even NumPy."""
    folder = tmp_path_factory.mktemp(request.param)
    is_wheel = request.param == "wheel"
    source = request.getfixturevalue("wheel") if is_wheel else f"git+{repository.as_uri()}"
    return make_environment(folder, source)


def test_the_example_runs(python, tmp_path):
    check_example(run(python, shutil.copy(EXAMPLES / "python/analyze.py", tmp_path), POSITION))


@needs_book
@pytest.mark.parametrize("python", ["wheel"], indirect=True)
def test_the_rating_example_runs(python, tmp_path):
    example = shutil.copy(EXAMPLES / "python/rate_agent.py", tmp_path)
    assert run(python, example).startswith("Rating: Elo")


def test_the_source_package_has_all_that_the_library_is_built_from(wheel, repository, tmp_path):
    shutil.unpack_archive(wheel.with_name(f"dropfour-{VERSION}.tar.gz"), tmp_path)
    source = tmp_path / f"dropfour-{VERSION}"
    options = ("-DDROPFOUR_PROGRAM=OFF", "-DDROPFOUR_INSTALL=OFF")
    run("cmake", "-S", source, "-B", tmp_path / "build", *options)
    needed = run("git", "ls-files", "src", "include", "data/7x6.book", cwd=repository).split()
    assert [name for name in needed if not (source / name).exists()] == []


def test_batches_need_no_numpy(python):
    script = "import dropfour as d; print(d.__version__, d.solve_batch(['1212121', [0, 1] * 3]))"
    assert run(python, "-c", script) == f"{VERSION} [-18, 18]\n"


@needs_book
def test_the_book_is_inside(python):
    script = "import dropfour; s = dropfour.Solver(); print(s.solve('', time_limit=1), s.nodes)"
    assert run(python, "-c", script) == FROM_THE_BOOK


@pytest.mark.parametrize("python", ["wheel"], indirect=True)
def test_type_checkers_see_its_types(python, tmp_path):
    script = "import dropfour; reveal_type(dropfour.solve_batch(['4']))"
    mypy = (sys.executable, "-m", "mypy", "--strict", "--python-executable", python)
    assert '"builtins.list[builtins.int]"' in run(*mypy, "-c", script, cwd=tmp_path)

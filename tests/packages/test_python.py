"""pip, from a wheel and from a git URL, with no package index."""

import shutil
import sys

import pytest
from installing import (
    EXAMPLES,
    FROM_THE_BOOK,
    POSITION,
    UNOPTIMISED,
    VERSION,
    check_example,
    needs_book,
    run,
)

DEBIAN_WHEELS = "/usr/share/python-wheels"


def build_wheel(repository, folder):
    source = shutil.copytree(repository, folder / "source")
    run("make", "wheel", f"BUILD={folder}", f"PYTHON={sys.executable}", cwd=source)
    shutil.rmtree(source)
    [wheel] = folder.glob(f"dropfour-{VERSION}-py3-none-linux_*.whl")
    return wheel


@pytest.fixture(scope="module", params=["wheel", "git"])
def python(request, repository, tmp_path_factory):
    """An environment that holds dropfour and nothing else, not even NumPy."""
    folder = tmp_path_factory.mktemp(request.param)
    is_wheel = request.param == "wheel"
    source = build_wheel(repository, folder) if is_wheel else f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    python = folder / "venv/bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    offline = ("--no-cache-dir", "--no-index", "--find-links", DEBIAN_WHEELS)
    # Only the git URL builds here; the wheel has been through the same steps, optimised.
    run(*pip, "install", *offline, source, CMAKE_BUILD_TYPE=UNOPTIMISED)
    return python


def test_the_example_runs(python, tmp_path):
    check_example(run(python, shutil.copy(EXAMPLES / "python/analyze.py", tmp_path), POSITION))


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

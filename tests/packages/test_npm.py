"""The npm package in Node and in a browser. web/tests/engine checks its types."""

import shutil

import pytest
from browsing import TOOLS, visit_folder
from installing import (
    BOOK,
    BUILD,
    EXAMPLES,
    FROM_THE_BOOK,
    POSITION,
    VERSION,
    check_example,
    check_javascript_examples,
    needs_book,
    run,
)

pytestmark = needs_book


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("npm")
    shutil.copytree(EXAMPLES / "javascript", folder, dirs_exist_ok=True)
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", BUILD / f"dropfour-{VERSION}.tgz", cwd=folder)
    return folder


def test_the_examples_run_in_node(project):
    check_javascript_examples(project)


def test_the_book_is_inside(project):
    script = """
        import { loadEngine, read, solve, statistics } from "dropfour";
        const engine = await loadEngine();
        const { score } = solve(engine, read(engine, "start"), { seconds: 1 });
        console.log(`${score} ${statistics(engine).nodes}`);"""
    assert run("node", "--input-type=module", stdin=script, cwd=project) == FROM_THE_BOOK
    assert (project / "node_modules/dropfour/assets/7x6.book").read_bytes() == BOOK.read_bytes()


@pytest.mark.parametrize("bundled", [False, True])
def test_the_example_runs_in_a_browser(project, bundled):
    if bundled:
        run(TOOLS / ".bin/vite", "build", cwd=project)
    site = project / "dist" if bundled else project
    check_example(visit_folder(site, f"?pos={POSITION}"))

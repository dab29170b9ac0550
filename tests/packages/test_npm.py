"""The npm package in Node and in a browser. web/tests/engine checks its types."""

import functools
import http.server
import os
import shutil
import threading

import pytest
from installing import (
    BOOK,
    BUILD,
    EXAMPLES,
    FROM_THE_BOOK,
    HERE,
    POSITION,
    ROOT,
    VERSION,
    check_example,
    needs_book,
    run,
)

pytestmark = needs_book

TOOLS = ROOT / "web/node_modules"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("npm")
    shutil.copytree(EXAMPLES / "javascript", folder, dirs_exist_ok=True)
    (folder / "package.json").write_text("{}")
    run("npm", "install", "--offline", "--no-audit", BUILD / f"dropfour-{VERSION}.tgz", cwd=folder)
    return folder


def test_the_example_runs_in_node(project):
    check_example(run("node", "analyze.mjs", POSITION, cwd=project))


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
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            address = f"http://127.0.0.1:{server.server_port}/?pos={POSITION}"
            names = os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium"
            browser = next(filter(None, map(shutil.which, filter(None, names))))
            check_example(run("node", HERE / "console.cjs", browser, address, NODE_PATH=TOOLS))
        finally:
            server.shutdown()

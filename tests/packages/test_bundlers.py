"""The npm package once bundled, and run where neither it nor its files can be found."""

import os
import re
import shutil
import subprocess

import pytest
from browsing import TOOLS, visit, visit_folder
from installing import BUILD, VERSION, needs_book, run

pytestmark = needs_book

# The second position is past the book. Nothing closes the worker: Node must exit all the same.
PROGRAM = """
    import { loadEngine, loadWorker, solve } from "dropfour";
    async function main() {
        console.log(solve(await loadEngine(), "start", { seconds: 1 }).score);
        const worker = await loadWorker(globalThis.workerOptions);
        const stop = new AbortController();
        const options = { signal: stop.signal, onProgress: () => stop.abort() };
        await worker.analyze("?pos=5&size=10x10", options).catch(({ name }) => console.log(name));
        console.log((await worker.solve("226744515337")).score);
        console.log(`The bot plays ${(await worker.playTurn("start", null)).column}`);
    }
    main();"""
PRINTED = "1\nAbortError\n7\nThe bot plays 3\n"
PAGE = '<!doctype html><script type="module" src="./main.js"></script>'


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundled")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "main.js").write_text(PROGRAM)
    (folder / "index.html").write_text(PAGE)
    run("npm", "install", "--offline", "--no-audit", BUILD / f"dropfour-{VERSION}.tgz", cwd=folder)
    return folder


def esbuild(project, output, *options):
    run(TOOLS / ".bin/esbuild", "main.js", "--bundle", f"--outfile={output}", *options, cwd=project)


def test_unbundled_in_node(project):
    assert run("node", "--input-type=module", stdin=PROGRAM, cwd=project) == PRINTED


@pytest.mark.parametrize(("form", "name"), [("esm", "main.mjs"), ("cjs", "main.cjs")])
def test_esbuild_for_node(project, tmp_path, form, name):
    esbuild(project, tmp_path / name, "--platform=node", f"--format={form}")
    assert run("node", name, cwd=tmp_path) == PRINTED


def test_esbuild_for_a_browser(project, tmp_path):
    esbuild(project, tmp_path / "main.js", "--minify")
    (tmp_path / "index.html").write_text(PAGE)
    assert visit_folder(tmp_path) == PRINTED


def test_a_page_that_forbids_blob_workers_names_the_script(project, tmp_path):
    esbuild(project, tmp_path / "main.js")
    shutil.copy(project / "node_modules/dropfour/assets/worker.js", tmp_path)
    (tmp_path / "index.html").write_text(
        """<meta http-equiv="Content-Security-Policy" content="worker-src 'self'">
        <script>workerOptions = { scriptUrl: "worker.js" }</script>"""
        + PAGE
    )
    assert visit_folder(tmp_path) == PRINTED


def test_vite_build(project):
    run(TOOLS / ".bin/vite", "build", cwd=project)
    assert visit_folder(project / "dist") == PRINTED


def test_vite_development_server(project):
    command = [TOOLS / ".bin/vite", "--host", "127.0.0.1", "--port", "0"]
    plain = os.environ | {"NO_COLOR": "1"}
    with subprocess.Popen(
        command, cwd=project, env=plain, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))
            assert visit(address[0]) == PRINTED
        finally:
            server.terminate()

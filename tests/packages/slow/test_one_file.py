"""The program of `make one-file`, alone in an empty root: no libc, no page and no book on disk."""

import json
import platform
import re
import shutil
import subprocess
import urllib.request

import pytest
from installing import BUILD, ROOT, run


@pytest.fixture
def alone(tmp_path):
    shutil.copy(BUILD / f"dropfour-linux-{platform.machine()}", tmp_path / "dropfour")
    return ["unshare", "--map-root-user", f"--root={tmp_path}", "/dropfour"]


def test_it_solves_from_the_book_and_by_search(alone):
    assert run(*alone, "solve", "start", "--time-limit", "0.001") == "start 1\n"
    assert run(*alone, "solve", "226744515337", "--no-book") == "226744515337 7\n"


def test_it_serves_the_page_a_picture_and_a_game(alone):
    command = [*alone, "serve", "--port", "0", "--data", "/data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def fetch(path, body=None):
                with direct.open(address + path, body, timeout=60) as reply:
                    return reply.read()

            assert fetch("sw.js") == (ROOT / "web/dist/sw.js").read_bytes()
            assert fetch("board.png?pos=4453").startswith(b"\x89PNG")
            assert "error" not in json.loads(fetch("games", b"{}"))
        finally:
            server.terminate()

"""The program of `make one-file`, alone in an empty root: no libc, no page and no book on disk."""

import json
import platform
import shutil

import pytest
from installing import BUILD, ROOT, check_chat_example, fetch, run, serving


@pytest.fixture
def alone(tmp_path):
    shutil.copy(BUILD / f"dropfour-linux-{platform.machine()}", tmp_path / "dropfour")
    return ["unshare", "--map-root-user", f"--root={tmp_path}", "/dropfour"]


def test_it_solves_from_the_book_and_by_search(alone):
    assert run(*alone, "solve", "start", "--time-limit", "0.001") == "start 1\n"
    assert run(*alone, "solve", "226744515337", "--no-book") == "226744515337 7\n"


def test_it_serves_the_page_a_game_and_a_chat_bot(alone):
    with serving(*alone, data="/data") as address:
        assert fetch(f"{address}/sw.js") == (ROOT / "web/dist/sw.js").read_bytes()
        assert "error" not in json.loads(fetch(f"{address}/games", b"{}"))
        check_chat_example(address)

"""The page inside `dropfour serve`. DROPFOUR_PAGE names the folder that it was built from."""

import json
import os
from pathlib import Path

import pytest
from serving import serving

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".tsv": "text/tab-separated-values; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".book": "application/octet-stream",
}


@pytest.fixture(scope="module")
def server(program):
    with serving(program) as running:
        yield running


@pytest.fixture(scope="module")
def site() -> Path:
    if "DROPFOUR_PAGE" not in os.environ:
        pytest.skip("DROPFOUR_PAGE is not set")
    return Path(os.environ["DROPFOUR_PAGE"])


def test_it_says_whether_it_has_the_page(server):
    response = server.fetch("/")
    if response.status == 200:
        assert server.banner.startswith(f"Play at http://127.0.0.1:{server.port}/\n")
    else:
        assert server.banner.startswith("Only the API is served")
        assert "built without the page" in json.loads(response.body)["error"]


def test_every_file_is_served_with_its_type(server, site):
    assert server.fetch("/?pos=4453").body == (site / "index.html").read_bytes()
    for file in filter(Path.is_file, site.rglob("*")):
        response = server.fetch(f"/{file.relative_to(site)}")
        assert response.body == file.read_bytes()
        assert response.headers["Content-Type"] == TYPES[file.suffix]


def test_only_files_named_for_their_content_are_kept_unchecked(server, site):
    asset = next(site.glob("assets/*.wasm")).relative_to(site)
    assert "immutable" in server.fetch(f"/{asset}").headers["Cache-Control"]
    for path in ("/", "/sw.js", "/manifest.webmanifest"):
        headers = server.fetch(path).headers
        assert headers["Cache-Control"] == "no-cache"
        again = server.fetch(path, headers={"If-None-Match": headers["ETag"]})
        assert (again.status, again.body) == (304, b"")
        assert server.fetch(path, headers={"If-None-Match": '"old"'}).status == 200


def test_no_other_file_can_be_read(server, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private")
    nearby = os.path.relpath(private)
    climbs = ["/" + step * 12 + str(private) for step in ("../", "%2e%2e/", "..%2f")]
    for path in [str(private), f"/{private}", f"/{nearby}", f"/assets/../{nearby}", *climbs]:
        response = server.fetch(path)
        assert response.status == 404
        assert b"private" not in response.body

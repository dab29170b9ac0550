"""The page inside `dropfour serve`. DROPFOUR_PAGE names the folder that it was built from."""

import gzip
import html
import json
import os
import re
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
    assert server.fetch("/?page=learn").body == (site / "index.html").read_bytes()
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


def test_files_are_compressed_for_those_who_ask(server, site):
    module = next(site.glob("assets/*.wasm"))
    path = f"/{module.relative_to(site)}"
    packed = server.fetch(path, headers={"Accept-Encoding": "gzip, deflate, br"})
    assert (packed.headers["Content-Encoding"], packed.headers["Vary"]) == (
        "gzip",
        "Accept-Encoding",
    )
    assert gzip.decompress(packed.body) == module.read_bytes()
    assert len(packed.body) <= 1.02 * len(gzip.compress(module.read_bytes()))
    plain = server.fetch(path, headers={"Accept-Encoding": "br, gzip;q=0"})
    assert plain.body == module.read_bytes()
    assert plain.headers["ETag"] != packed.headers["ETag"]


def test_a_star_matches_any_version(server, site):
    assert server.fetch("/", headers={"If-None-Match": "*"}).status == 304
    assert server.fetch("/missing", headers={"If-None-Match": "*"}).status == 404


def test_a_link_with_a_preview_is_checked_like_the_page(server, site):
    def status(path, held):
        return server.fetch(path, headers={"If-None-Match": held}).status

    tag = server.fetch("/?pos=4").headers["ETag"]
    assert [status("/?pos=4", "*"), status("/?pos=4", tag), status("/?pos=5", tag)] == [
        304,
        304,
        200,
    ]


def preview_of(server, site, path):
    """The picture that the page names, which is otherwise the usual page."""
    page = server.fetch(path).body.decode()
    [address] = re.findall(r'<meta property="og:image" content="([^"<>]*)">', page)
    tags = r'<meta (property="og|name="twitter):[^<>]*>\n'
    assert re.sub(tags, "", page) == re.sub(tags, "", (site / "index.html").read_text())
    origin = f"http://127.0.0.1:{server.port}"
    assert address.startswith(f"{origin}/board.png?")
    return server.fetch(html.unescape(address).removeprefix(origin))


def test_a_link_has_its_position_as_its_preview(server, site):
    query = "pos=332&size=5x4&first=gold"
    assert preview_of(server, site, f"/?{query}").body == server.fetch(f"/board.png?{query}").body
    assert preview_of(server, site, "/?pos=%22%3E%3Cscript%3E&%22%3E=1").status == 400


def test_a_games_preview_shows_the_board_and_takes_no_seat(server, site):
    made = server.post("/games", {"size": "5x4"}, 201)
    server.post(f"/games/{made['id']}/moves", {"ply": 0, "column": "C"}, token=made["token"])
    picture = preview_of(server, site, f"/?game={made['id']}")
    assert picture.body == server.fetch("/board.png?pos=3&size=5x4").body
    assert server.post(f"/games/{made['id']}/join")["color"] == "gold"
    assert server.fetch("/?game=unknown").body == (site / "index.html").read_bytes()

"""The server's limits, and its place behind a proxy."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from friends import Game
from serving import PATIENCE, Server, serving, wait_until

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


@pytest.fixture(scope="module")
def server(program):
    with serving(program) as running:
        yield running


@pytest.mark.parametrize(
    ("path", "size"), [("/games", 4097), ("/games", 9 << 20), ("/review", 5 << 20)]
)
def test_a_large_body_gets_a_refusal_that_the_sender_can_read(server, path, size):
    assert server.post(path, b" " * size, 413)["code"] == "too_large"


def test_a_large_body_is_refused_before_it_is_sent_or_in_chunks(server):
    promised = server.fetch("/games", "POST", headers={"Content-Length": str(1 << 40)})
    chunked = server.fetch("/games", "POST", body=iter([b" " * 3000] * 2))
    for response in (promised, chunked):
        assert (response.status, json.loads(response.body)["code"]) == (413, "too_large")
    server.post("/games", b"{}".ljust(4096), 201)


def test_games_in_progress_are_limited(program):
    with serving(program, "--max-games", 2) as server:
        games = [Game(server), Game(server, join=False)]
        assert server.post("/games", status=503)["code"] == "server_full"
        games[0].act("red", "resign")
        Game(server)


def test_new_games_are_limited_for_each_client(program):
    with serving(program, "--games-per-hour", 2) as server:

        def create(status, client):
            return server.post("/games", status=status, headers={"X-Forwarded-For": client})

        game, _ = Game(server), Game(server)
        assert server.post("/games", status=429)["code"] == "too_many_games"
        game.play("DD")
        create(429, "192.0.2.1, 127.0.0.1")
        for status, client in [(201, "2001:db8::1"), (201, "2001:db8::2"), (429, "2001:db8::3")]:
            create(status, client)
        create(201, "2001:db8:1::1")


def test_streams_are_limited_and_a_closed_one_makes_room(program):
    with serving(program, "--max-streams", 2) as server:
        game = Game(server)
        streams = [game.events(), game.events("red")]
        assert server.ask(f"{game.path[1:]}/events", 503)["code"] == "too_many_streams"
        game.play("D")
        streams[0].close()
        wait_until(lambda: game.events().response.status == 200)


def test_a_game_goes_on_while_the_queue_of_searches_is_full(program):
    with serving(program, "--queue", 4, "--time-limit", 1e6) as server:
        searches = []

        def is_full():
            searches.append(server.socket())
            searches[-1].sendall(b"GET /solve?pos=&size=10x10 HTTP/1.1\r\nHost: x\r\n\r\n")
            return server.fetch("/analyze?pos=1212121").status == 503

        wait_until(is_full)
        assert Game(server).play("ABABABA")["winner"] == "red"


def test_clients_that_leave_in_mid_request_are_freed(server):
    """A connection that is merely idle would be closed too, so one shows that it was not that."""
    descriptors = Path(f"/proc/{server.process.pid}/fd")
    idle = server.socket()
    idle.sendall(b"GET /health HTTP/1.1\r\n")
    before = len(list(descriptors.iterdir()))
    for _ in range(1500):
        with server.socket() as client:
            client.sendall(b"GET /sol")
    server.ask("health")
    wait_until(lambda: len(list(descriptors.iterdir())) <= before + 2)
    idle.sendall(b"Host: x\r\n\r\n")
    assert idle.recv(12) == b"HTTP/1.1 200"


def test_it_says_how_to_let_a_friend_in(server):
    assert "--host 0.0.0.0" in server.banner


@pytest.mark.parametrize(
    ("headers", "page"),
    [
        ({"Host": "four.example:8080"}, "http://four.example:8080/"),
        (
            {
                "X-Forwarded-Host": "example.org",
                "X-Forwarded-Proto": "https",
                "X-Forwarded-Prefix": "/4",
            },
            "https://example.org/4/",
        ),
        ({"Host": "example.org", "X-Forwarded-Prefix": '/"><b>'}, "http://example.org/"),
        ({"Host": '"><b>'}, "http://127.0.0.1:{port}/"),
    ],
)
def test_a_games_link_is_where_the_client_sees_the_page(server, headers, page):
    made = server.post("/games", status=201, headers=headers)
    assert made["url"] == f"{page.format(port=server.port)}?game={made['id']}"


def test_the_operator_can_name_the_pages_address(program, dropfour):
    with serving(program, "--url", "https://example.org/four") as server:
        assert Game(server).made["url"].startswith("https://example.org/four/?game=")
    assert "--url takes" in dropfour("serve", "--url", "example.org", status=2).stderr


class Proxy(Server):
    """It listens on a socket in the test's folder, so that it needs no free port."""

    def __init__(self, path):
        self.path = str(path)

    def connect(self):
        connection = http.client.HTTPConnection("four.example", 8080)
        connection.sock = socket.socket(socket.AF_UNIX)
        connection.sock.settimeout(PATIENCE)
        connection.sock.connect(self.path)
        return connection

    def is_listening(self):
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(self.path) == 0


@contextmanager
def nginx_in_front(server, folder):
    """With the location block of the manual, which leaves nginx's buffering on."""
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert nginx, "this test needs nginx"
    [location] = re.findall(r"location /four/ \{.*?\}", HOSTING.read_text(), re.DOTALL)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    proxy = Proxy(folder / "socket")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid {folder}/pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {folder};" for kind in kinds)}
            server {{ listen unix:{proxy.path}; {location.replace("4444", str(server.port))} }}
        }}""")
    process = subprocess.Popen([nginx, "-c", folder / "nginx.conf", "-e", "stderr"])
    try:
        wait_until(lambda: process.poll() is not None or proxy.is_listening())
        yield proxy
    finally:
        process.terminate()
        process.wait(PATIENCE)


def test_a_game_through_nginx_under_a_prefix(server, tmp_path):
    with nginx_in_front(server, tmp_path) as proxy:
        game = Game(proxy, prefix="/four")
        assert game.made["url"] == f"http://four.example:8080/four/?game={game.made['id']}"
        watcher = game.events()
        assert watcher.next()["ply"] == 0
        gold = game.events("gold")
        assert watcher.next()["connected"]["gold"]
        for column in "DDC":
            assert game.play(column) == watcher.next()
        gold.close()
        assert not watcher.next()["connected"]["gold"]

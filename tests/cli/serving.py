"""Starts `dropfour serve` on a free loopback port, and talks to it."""

import http.client
import json
import os
import re
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from urllib.parse import urlencode

PATIENCE = 120


class Server:
    def __init__(self, process):
        self.process = process
        self.banner = "".join(process.stdout.readline() for _ in range(4))
        self.host, port = re.search(r"http://([\d.]+):(\d+)/", self.banner).groups()
        self.port = int(port)

    def connect(self):
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def socket(self):
        return socket.create_connection((self.host, self.port), timeout=PATIENCE)

    def fetch(self, path, method="GET", **options):
        connection = self.connect()
        connection.request(method, path, **options)
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def ask(self, route, status=200, **parameters):
        response = self.fetch(f"/{route}?{urlencode(parameters)}")
        assert response.status == status, response.body
        assert response.headers["Content-Type"] == "application/json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        return json.loads(response.body)

    def post(self, path, body=None, status=200, token=None, headers=()):
        """`body` is sent as JSON, unless it is text or bytes. `status` may be None for any."""
        headers = dict(headers, **({"Authorization": f"Bearer {token}"} if token else {}))
        data = body if body is None or isinstance(body, str | bytes) else json.dumps(body)
        response = self.fetch(path, "POST", body=data, headers=headers)
        assert status in (None, response.status), response.body
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        reply = json.loads(response.body)
        assert ("error" in reply) == (response.status >= 400)
        return reply


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def serving(program, *options, complaint="", status=0, environment=()):
    """The server must stop cleanly, with no other complaint. It never sees the user's data."""
    with tempfile.TemporaryDirectory() as data:
        process = subprocess.Popen(
            [program, "serve", "--port", "0", "--memory", "8", *map(str, options)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, "XDG_DATA_HOME": data, **dict(environment)},
        )
        try:
            yield Server(process)
        finally:
            process.terminate()
            try:
                errors = process.communicate(timeout=PATIENCE)[1]
            finally:
                process.kill()
    assert process.returncode == status, errors
    assert complaint in errors if complaint else errors == "", errors

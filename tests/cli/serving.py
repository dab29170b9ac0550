"""Starts `dropfour serve` on a free loopback port, and talks to it."""

import http.client
import json
import re
import socket
import subprocess
from contextlib import contextmanager
from urllib.parse import urlencode

PATIENCE = 120


class Server:
    def __init__(self, process):
        self.process = process
        self.banner = "".join(process.stdout.readline() for _ in range(3))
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


@contextmanager
def serving(program, *options):
    """The server must stop cleanly, and have had nothing to complain of."""
    process = subprocess.Popen(
        [program, "serve", "--port", "0", "--memory", "8", *map(str, options)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        yield Server(process)
    finally:
        process.terminate()
        try:
            errors = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")

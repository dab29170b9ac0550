"""Plays games on a server, as two friends' pages would."""

import json


class Events:
    """A stream of a game's states."""

    def __init__(self, server, path, token=None):
        self.connection = server.connect()
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.connection.request("GET", f"{path}/events", headers=headers)
        self.response = self.connection.getresponse()

    def next(self):
        while line := self.response.readline():
            if line.startswith(b"data: "):
                assert self.response.readline() == b"\n"
                return json.loads(line.removeprefix(b"data: "))
        return None

    def close(self):
        self.response.close()
        self.connection.close()


class Game:
    def __init__(self, server, join=True, prefix="", **settings):
        self.server = server
        self.made = server.post(f"{prefix}/games", settings, 201)
        self.path = f"{prefix}/games/{self.made['id']}"
        self.tokens = {self.made["color"]: self.made["token"]}
        if join:
            self.join()

    def join(self):
        seat = self.server.post(f"{self.path}/join")
        self.tokens[seat["color"]] = seat["token"]

    def state(self, status=200):
        return self.server.ask(self.path[1:], status)

    def act(self, color, route, status=200, **body):
        return self.server.post(f"{self.path}/{route}", body, status, self.tokens[color])

    def refusal(self, color, route, status=409, **body):
        """The code, after checking that nothing changed."""
        before = self.state()["version"]
        code = self.act(color, route, status, **body)["code"]
        assert self.state()["version"] == before
        return code

    def play(self, columns):
        state = self.state()
        for column in columns:
            state = self.act(state["to_move"], "moves", ply=state["ply"], column=column)
        return state

    def events(self, color=None):
        return Events(self.server, self.path, self.tokens.get(color))

"""One turn of a chat bot, against `dropfour serve`: chat_turn.py SERVER COLUMN [POSITION]."""

import json
import sys
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen


def play_turn(server: str, column: str, position: str = "start") -> str:
    """The message to post. The picture's address serves as the next turn's position."""
    query = urlencode({"pos": position, "column": column, "level": 3})
    try:
        turn = json.load(urlopen(f"{server}/turn?{query}"))
    except HTTPError as refusal:
        return f"Sorry: {json.load(refusal)['error']}."
    reply = f"I play {turn['reply']}. " if turn["reply"] else ""
    result = f"{turn['winner'].title()} wins!" if turn["winner"] else "A draw!"
    return f"{reply}{result if turn['over'] else 'Your move.'}\n{server}/board.png{turn['link']}"


if __name__ == "__main__":
    print(play_turn(*sys.argv[1:]))

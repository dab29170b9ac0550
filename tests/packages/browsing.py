"""What a page logs in a browser, up to the bot's move."""

import functools
import http.server
import os
import shutil
import threading

from installing import HERE, ROOT, run

TOOLS = ROOT / "web/node_modules"


def visit(address):
    names = os.environ.get("CHROMIUM"), "chromium-headless-shell", "chromium"
    browser = next(filter(None, map(shutil.which, filter(None, names))))
    return run("node", HERE / "console.cjs", browser, address, NODE_PATH=TOOLS)


def visit_folder(site, query=""):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            return visit(f"http://127.0.0.1:{server.server_port}/{query}")
        finally:
            server.shutdown()

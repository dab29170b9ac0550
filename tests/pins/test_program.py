"""What scripts, servers' clients and saved files rely on."""

import hashlib
import json
import os
import re
import shlex
from pathlib import Path

from serving import serving

ROOT = Path(__file__).resolve().parents[2]
BOOK = ROOT / "tests/data/5x4-v1.book"
SHARD = ROOT / "tests/data/5x4-d6-2-of-3.shard"
GAME = "33221155"
SMALL = "--size 5x4"
UNSOLVABLE = "5 --size 10x10 --time-limit 0.001"

# A label, the command line and the exit status.
JSON_RUNS = [
    ("solve", f"solve 332 3322451 {SMALL}", 0),
    ("solve", f"solve {UNSOLVABLE}", 1),
    ("solve", "solve 4444444", 1),
    ("solve -a", f"solve -a 332 {SMALL}", 0),
    ("analyze", f"analyze 3322 {SMALL}", 0),
    ("analyze", f"analyze 3322451 {SMALL}", 0),
    ("analyze", f"analyze {UNSOLVABLE}", 1),
    ("move", f"move 332 {SMALL}", 0),
    ("review", f"review {GAME} {SMALL}", 0),
    ("review", f"review 3322451 {SMALL}", 0),
    ("convert", "convert 1212121", 0),
    ("generate", f"generate --discs 6 --count 20 --seed 1 {SMALL}", 0),
    ("bench", "bench --size 4x4", 0),
    ("book info", f"book info {shlex.quote(str(BOOK))}", 0),
    ("book verify", f"book verify {shlex.quote(str(BOOK))} --sample 1", 0),
]


def shapes(path, value):
    """Each key, and the type of its value unless that is null."""
    yield path
    if value is not None:
        yield f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from shapes(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from shapes(f"{path}[]", inner)


def test_commands_and_options(program, pin):
    """The completions for fish are the option tables, one entry to a line."""
    facts = []
    entry = re.compile(r"__dropfour_at (.+?)' -l (\S+)(?: -s (\S))?( -[xr])?(?: -a '(.+?)')?")
    for path, name, letter, value, choices in entry.findall(program("manual", "--to", "fish")):
        facts.append(f"{path} --{name}{' VALUE' if value else ''}")
        facts += [f"{path} --{name} is -{letter}"] if letter else []
        facts += [f"{path} --{name}={choice}" for choice in choices.split()]
    for name, kind in re.findall(r"option name (\S+) type (\S+)", program("ugi", stdin="ugi\n")):
        facts.append(f"ugi option {name}: {kind}")
    pin("options", facts)


def test_json_keys(program, pin):
    facts = []
    for label, line, status in JSON_RUNS:
        for record in program(*shlex.split(line), "--json", status=status).splitlines():
            facts += shapes(f"{label} ", json.loads(record))
    with serving(os.environ["DROPFOUR"], *SMALL.split()) as server:
        for route in ("solve", "analyze", "move", "review"):
            facts += shapes(f"GET /{route} ", server.ask(route, pos=GAME))
        facts += shapes("GET refused ", server.ask("solve", status=400, pos="33333"))
    pin("json", (fact for fact in facts if not fact.endswith(" ")))


def test_plain_output(program, pin):
    lines = [
        "solve 226744515337",
        "solve -w 226744515337",
        f"solve -a 3333 {SMALL}",
        f"solve --csv 3322 {SMALL}",
        "move 121212",
        "move 121212 --zero-based",
        *(
            f"convert 4453 --first gold --to {form}"
            for form in ("moves", "letters", "cells", "grid", "emoji", "link")
        ),
    ]
    pin("output", (f"{line} => {program(*line.split())!r}" for line in lines))


def test_saved_positions_are_read(program, pin):
    facts = []
    for sample in sorted(Path(__file__).with_name("positions").iterdir()):
        read = json.loads(program("convert", "--file", sample, "--json"))
        rows = "/".join("".join(map(str, row)) for row in read["board"])
        moves = read["moves"] if read["history"] else "no history"
        facts.append(f"{sample.name} => {rows}, {read['first']} began, {moves}")
    pin("positions", facts)


def test_stored_formats(program, pin, tmp_path):
    """The samples stay as they are, and today's program still reads them."""
    facts = [f"{f.name} {hashlib.sha256(f.read_bytes()).hexdigest()}" for f in (BOOK, SHARD)]
    facts.append(program("solve", "-a", "33", *SMALL.split(), "--book", BOOK).strip())

    build = ("book", "build", *SMALL.split(), "--depth", 6, "--dir", tmp_path)
    program(*build, "--shard", "1,3/3")
    program("book", "merge", SHARD, *tmp_path.glob("*.shard"), "--output", tmp_path / "merged")
    program("book", "verify", tmp_path / "merged")

    signature, headings = (ROOT / "data/puzzles.tsv").read_text().splitlines()[:2]
    facts.append(f"puzzles.tsv starts with {signature!r}")
    facts += [f"puzzles.tsv column {n} is {name}" for n, name in enumerate(headings.split("\t"))]
    pin("stored", facts)

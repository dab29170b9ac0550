"""The manual page, and the completions in each real shell."""

import os
import pty
import re
import select
import subprocess

import pytest
from installing import BUILD, run

PROGRAM = BUILD / "dropfour"

# A typed line, and what Tab makes of it beside the file notes.txt.
COMPLETIONS = {
    "dropfour ana": "dropfour analyze",
    "dropfour book ver": "dropfour book verify",
    "dropfour book verify --sam": "dropfour book verify --sample",
    "dropfour book verify no": "dropfour book verify notes.txt",
    "dropfour book merge -o no": "dropfour book merge -o notes.txt",
    "dropfour solve 44 --json --first g": "dropfour solve 44 --json --first gold",
    "dropfour solve --first=g": "dropfour solve --first=gold",
    "dropfour solve --file no": "dropfour solve --file notes.txt",
    "dropfour solve no": "dropfour solve no",
    "dropfour solve --threads no": "dropfour solve --threads no",
    "dropfour solve --lev": "dropfour solve --lev",
    "dropfour move --lev": "dropfour move --level",
}

SHELLS = {
    "bash": (["bash", "--norc", "-i"], "source _dropfour"),
    "zsh": (["zsh", "-f", "-i"], "fpath=($PWD $fpath); autoload compinit; compinit -u -D"),
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "notes.txt").touch()
    return tmp_path


def test_the_manual_page_has_every_command_and_option():
    source = run(PROGRAM, "manual")
    assert run("mandoc", "-Tlint", "-Werror", stdin=source) == ""
    page = re.sub(".\b", "", run("mandoc", "-Tascii", "-Owidth=200", stdin=source))
    waiting = [[]]
    for words in waiting:
        help_text = run(PROGRAM, *words, "--help")
        commands = help_text.partition("Commands:\n")[2].partition("\n\n")[0]
        waiting += [[*words, line.split()[0]] for line in commands.splitlines()]
        assert " ".join(["dropfour", *words]) in page
        for option in re.findall(r"^  (?:-\w, )?(--[\w-]+)", help_text, re.MULTILINE):
            assert option in page
    assert ["book", "build"] in waiting


def read_until(terminal, pattern):
    seen = ""
    while not (found := re.search(pattern, seen)):
        assert select.select([terminal], [], [], 60)[0], seen
        seen += os.read(terminal, 4096).decode()
    return found


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_in_a_terminal(shell, folder):
    command, setup = SHELLS[shell]
    (folder / "_dropfour").write_text(run(PROGRAM, "manual", "--to", shell))
    terminal, inside = pty.openpty()
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "dumb"}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], inside)
    with subprocess.Popen(
        ["setsid", "--ctty", *command], cwd=folder, env=environment, **streams
    ) as child:
        try:
            echo = 'dropfour() { printf "<%s>\\n" "dropfour $*"; }; PS1=ready$((6 * 7))'
            os.write(terminal, f"{setup}; {echo}\n".encode())
            read_until(terminal, "ready42")
            for typed, expected in COMPLETIONS.items():
                os.write(terminal, f"{typed}\t\n".encode())
                found = read_until(terminal, r"(?s)<(dropfour [^>]*)>.*ready42")
                assert found[1].rstrip("=") == expected
        finally:
            child.kill()
            os.close(terminal)
            os.close(inside)


def test_fish_completes(folder):
    (folder / "dropfour.fish").write_text(run(PROGRAM, "manual", "--to", "fish"))
    for typed, expected in COMPLETIONS.items():
        script = f"source dropfour.fish; complete --do-complete '{typed}'"
        offers = run("fish", "--no-config", "-c", script, cwd=folder, HOME=folder).splitlines()
        words = [offer.split("\t")[0] for offer in offers]
        assert words[:1] == ([] if typed == expected else [expected.split()[-1]]), typed

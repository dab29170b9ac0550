"""`dropfour play` in a real terminal: a shell inside a tmux server of the test's own."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

PATIENCE = 120


class Terminal:
    def __init__(self, program, folder):
        self.program = program
        self.folder = Path(folder)
        # This shell does not mend the terminal's modes after a job, as bash would.
        shell = f"env -u NO_COLOR PS1='$ ' {shutil.which('dash') or 'sh'} -i"
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, shell)
        self.expect("$")
        self.first_state = self.state()

    def tmux(self, *arguments):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", self.folder / "socket", *arguments]
        return subprocess.check_output(list(map(str, command)), text=True, timeout=PATIENCE)

    def press(self, keys):
        self.tmux("send-keys", *keys.split())

    def type(self, line):
        self.tmux("send-keys", line, "Enter")

    def play(self, options, color=False):
        """Without colour the discs are letters, which a test can read."""
        keep_pid = f"echo $$ > {self.folder}/pid; exec {self.program} play --memory 8 {options}"
        self.type(f"clear; {'' if color else 'NO_COLOR=1'} sh -c {shlex.quote(keep_pid)}")
        return self.expect("q quit")

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(screen := self.tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.02)
        return screen

    def expect(self, *phrases):
        return self.wait_until(lambda screen: all(phrase in screen for phrase in phrases))

    def state(self):
        form = "#{pane_tty} #{alternate_on} #{cursor_flag} #{wrap_flag}"
        device, *flags = self.tmux("display-message", "-p", form).split()
        return flags, subprocess.check_output(["stty", "-g", "-F", device])

    def expect_restored(self):
        self.wait_until(lambda _: self.state() == self.first_state)


@pytest.fixture
def terminal(program):
    if not shutil.which("tmux"):
        pytest.skip("tmux is not installed")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        opened = Terminal(program, folder)
        yield opened
        opened.tmux("kill-server")


def test_a_series_by_arrows_letters_and_numbers(terminal):
    terminal.play("--mode two-players --no-verdicts")
    terminal.press("Enter Right Space d E 4 5 Left Down")
    terminal.expect("Red has won with D1 D2 D3 D4.", ".  .  . [R] G  .  .", "Red 1, Gold 0")
    terminal.press("u")
    terminal.expect("Gold played E3. Red to move.", "Red 0, Gold 0")
    terminal.press("r n")
    terminal.expect("  Gold to move.", "Red 1, Gold 0")
    terminal.press("Left Left Left Left Enter C-Right F5 Home n")
    terminal.expect("Gold played G1. Red to move.", "Press n again")
    terminal.press("q")
    terminal.expect("Moves: 7 --first gold", "Series: Red 1, Gold 0, drawn 0")
    terminal.expect_restored()


def test_verdicts_and_hint(terminal):
    terminal.play("121212 --size 5x4", color=True)
    terminal.expect("A  Win in 1 [Best]", "C  Trap: loss in 1")
    terminal.press("v ?")
    screen = terminal.expect("Hint: A4 is best.", "╭╌╌╌╮")
    assert "Trap" not in screen
    terminal.press("Enter")
    terminal.expect("Red has won with A1 A2 A3 A4.")


def test_the_bot_answers_drops_made_ahead_of_it(terminal):
    terminal.play("--size 6x4 --level 5")
    terminal.press("+ 1 1")
    terminal.expect("level 6 (Perfect)")
    terminal.wait_until(lambda s: len(re.findall(r" [RG](?= +[.RG>A-F] )", s)) >= 4)
    terminal.expect("Red to move.")
    terminal.press("u u")
    terminal.wait_until(lambda screen: "played" not in screen and "Red to move." in screen)
    terminal.press("m")
    terminal.expect("Two players")


def test_a_disc_falls_through_every_row(terminal):
    terminal.play("--mode two-players --no-verdicts")
    record = terminal.folder / "record"
    terminal.tmux("pipe-pane", f"cat > {record}")
    terminal.press("a")

    def first_columns():
        frames = record.read_text(errors="replace").split("\x1b[H")[1:] if record.exists() else []
        return ["".join(re.findall(r"\n   ([.R])  \.", frame)) for frame in frames]

    terminal.wait_until(lambda _: ".....R" in first_columns())
    assert first_columns() == ["." * row + "R" + "." * (5 - row) for row in range(6)]


def test_the_largest_board_fits_and_follows_the_window(terminal):
    terminal.play("--size 10x10 --mode two-players --threads 1", color=True)
    terminal.press("0")
    terminal.expect("Two players", "Red played J1.", "> J  ", "s reset")
    terminal.tmux("resize-window", "-x", 30, "-y", 10)
    terminal.expect("too small")
    terminal.tmux("resize-window", "-x", 120, "-y", 40)
    terminal.expect("▗▆▆▆▖" * 10, "Red played J1.")
    terminal.press("q")
    terminal.expect("Moves: J --size 10x10")


@pytest.mark.parametrize("ending", ["q", "C-c", "C-d", signal.SIGTERM, signal.SIGHUP])
def test_any_exit_during_a_search_restores_the_terminal(terminal, ending):
    terminal.play("--size 10x10 --level 6 --first gold --time-limit 9999 --threads 1")
    terminal.expect("Gold is thinking")
    assert terminal.state() != terminal.first_state
    if isinstance(ending, str):
        terminal.press(ending)
    else:
        os.kill(int((terminal.folder / "pid").read_text()), ending)
    terminal.expect_restored()


def test_ctrl_z_hands_the_terminal_back_until_fg(terminal):
    terminal.play("--mode two-players --no-verdicts")
    terminal.press("C-z")
    terminal.expect("Stopped")
    terminal.expect_restored()
    terminal.type("fg")
    terminal.expect("Red to move.")
    terminal.press("c")
    terminal.expect("Red played C1.")

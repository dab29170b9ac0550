"""The program among pipes, terminals, signals and full disks."""

import contextlib
import json
import os
import pty
import resource
import select
import signal
import subprocess
from subprocess import DEVNULL, PIPE

import pytest

PATIENCE = 60  # seconds; only a hang takes this long
ENDLESS = ["start", "--size", "10x10", "--memory", "8", "--threads", "1"]


@pytest.fixture
def start(program):
    with contextlib.ExitStack() as stack:

        def launch(*arguments, **streams):
            pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams
            process = stack.enter_context(
                subprocess.Popen([program, *arguments], bufsize=0, **pipes)
            )
            stack.callback(process.kill)
            return process

        yield launch


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    ours, theirs = pty.openpty()
    yield ours, theirs
    os.close(ours)
    os.close(theirs)


def read_until(descriptor, marker):
    seen = b""
    while marker.encode() not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        byte = os.read(descriptor, 1)
        assert byte, seen
        seen += byte
    return seen.decode()


@pytest.mark.parametrize("threads", ["1", "3"])
def test_a_batch_keeps_its_order(dropfour, threads):
    lines = dropfour("generate", "--discs", 28, "--count", 10_000, "--seed", 1).stdout
    assert dropfour("solve", "--threads", threads, stdin=lines).stdout == lines


@pytest.mark.parametrize("opening", ["Hello there", "1212121", "1234567", "0120", '{"moves": "4'])
def test_a_program_on_a_pipe_always_gets_an_answer(start, opening):
    solver = start("solve", "--json", "--threads", "2", "--time-limit", "0.05", "--memory", "8")
    grid = ".......\n" * 5 + "xoxoxo.\n"
    line = 1
    for question in [opening, "121212", "49", grid, '{"moves": "121212"}', "1. a1 b1", "1111111"]:
        solver.stdin.write(question.encode() + b"\n")
        assert json.loads(read_until(solver.stdout.fileno(), "\n"))["line"] == line
        line += question.count("\n") + 1


def test_a_long_pipe_is_read_to_its_end(start):
    converter = start("convert", "--to", "letters")
    assert (
        converter.communicate(b"4453\n" * 20_000 + b"12", PATIENCE)[0]
        == b"DDEC\n" * 20_000 + b"AB\n"
    )


def test_an_answer_does_not_wait_for_a_later_one(start):
    solver = start("solve", "--size", "10x10", "--threads", "2", "--memory", "8")
    solver.stdin.write(b"ABABAB\nstart\n")
    assert read_until(solver.stdout.fileno(), "\n") == "ABABAB 47\n"
    solver.send_signal(signal.SIGINT)
    assert solver.wait(PATIENCE) == 130


def test_progress_shows_on_a_terminal_and_ctrl_c_prints_what_is_proven(start, terminal):
    analyzer = start("analyze", *ENDLESS, stderr=terminal[1])
    read_until(terminal[0], "Searching")
    analyzer.send_signal(signal.SIGINT)
    assert analyzer.wait(PATIENCE) == 130
    output = analyzer.stdout.read().decode()
    assert "The outcome is not proven" in output
    assert "Win" not in output
    assert "interrupted" in read_until(terminal[0], "is shown")


def test_a_terminal_is_told_what_to_type(start, terminal):
    solver = start("solve", stdin=terminal[1])
    assert "type a position" in read_until(solver.stderr.fileno(), "\n")
    solver.send_signal(signal.SIGINT)
    assert solver.wait(PATIENCE) == 130


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal(start, terminal, monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    start("analyze", "62372572451256", stdout=terminal[1])
    assert ("\x1b[" in read_until(terminal[0], "Best line")) == (not no_color)


@pytest.mark.parametrize("default_sigpipe", [True, False])
def test_a_closed_pipe_ends_the_program_quietly(start, default_sigpipe):
    arguments = ["generate", "--discs", "36", "--count", "1000000000"]
    generator = start(*arguments, restore_signals=default_sigpipe)
    read_until(generator.stdout.fileno(), "\n")
    generator.stdout.close()
    assert generator.wait(PATIENCE) == (-signal.SIGPIPE if default_sigpipe else 1)
    assert generator.stderr.read() == b""


@pytest.mark.parametrize(
    "arguments", ["solve 121212 212121", "analyze 1212121", "convert 4 --to svg", "--help"]
)
def test_a_full_disk_is_an_error(start, arguments):
    with open("/dev/full", "wb") as full:
        process = start(*arguments.split(), stdin=DEVNULL, stdout=full)
    assert process.wait(PATIENCE) == 1
    assert process.stderr.read() == b"dropfour: cannot write the output: No space left on device\n"


def test_memory_that_cannot_be_had(dropfour):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    if dropfour("--version", preexec_fn=limit_memory, status=None).returncode:
        pytest.skip("a sanitizer needs more address space")
    result = dropfour("solve", "44", "--memory", 4096, preexec_fn=limit_memory, status=1)
    assert "not enough memory for a table of 4096 MiB" in result.stderr

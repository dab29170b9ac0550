"""The wheels of `make wheels`. Those for macOS are inspected, but nothing here can run them."""

import re
import shutil
import sys

import pytest
from installing import BUILD, EXAMPLES, FROM_THE_BOOK, POSITION, ROOT, check_example, run

LINUX = ["manylinux_2_17_x86_64", "manylinux_2_17_aarch64"]
MACOS = ["macosx_11_0_arm64", "macosx_11_0_x86_64"]
WINDOWS = "win_amd64"

# conda-forge's name for each foreign platform, what runs its programs, and its Python.
FOREIGN = {
    LINUX[1]: ("linux-aarch64", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"], "bin/python"),
    WINDOWS: ("win-64", ["wine"], "python.exe"),
}


def install(platform, folder):
    """pip chooses among all the wheels, as it would on that platform. Returns the library."""
    wanted = ("--platform", platform, "--only-binary=:all:", "--target", folder, "dropfour")
    offline = ("--no-index", "--find-links", BUILD / "wheels")
    run(sys.executable, "-m", "pip", "install", *offline, *wanted)
    [library] = folder.glob("dropfour/libdropfour.*")
    return library


def python_for(platform):
    if platform not in FOREIGN:
        return [sys.executable]
    name, runner, program = FOREIGN[platform]
    prefix = ROOT / f"build-{platform}/python"
    if not (prefix / program).exists():
        where = ("--prefix", prefix, "--platform", name, "--channel", "conda-forge")
        run("micromamba", "create", "--yes", *where, "python=3.11")
    return [*runner, prefix / program]


@pytest.mark.parametrize("platform", [*LINUX, WINDOWS])
def test_the_examples_run(platform, tmp_path):
    install(platform, tmp_path)
    shutil.copytree(EXAMPLES / "python", tmp_path, dirs_exist_ok=True)

    def python(*arguments):
        return run(*python_for(platform), *arguments, cwd=tmp_path)

    check_example(python("analyze.py", POSITION))
    script = "import dropfour; s = dropfour.Solver(); print(s.solve('', time_limit=1), s.nodes)"
    assert python("-c", script) == FROM_THE_BOOK
    assert python("rate_agent.py").startswith("Rating: Elo")


@pytest.mark.parametrize("platform", LINUX)
def test_a_linux_library_needs_only_what_its_tag_promises(platform, tmp_path):
    headers = run("llvm-objdump", "--private-headers", install(platform, tmp_path))
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", headers))) <= 17
    needed = set(re.findall(r"NEEDED +(\S+)", headers))
    assert {name.split(".")[0] for name in needed if not name.startswith("ld-linux")} <= {
        "libc",
        "libm",
        "libpthread",
    }


@pytest.mark.parametrize("platform", MACOS)
def test_a_macos_library_needs_only_what_its_tag_promises(platform, tmp_path):
    library = install(platform, tmp_path)
    headers = run("llvm-objdump", "--macho", "--private-headers", library)
    assert platform.removeprefix("macosx_11_0_").upper() in headers
    assert re.search(r"minos 11\.0\b", headers)
    assert re.findall(r"LC_LOAD_DYLIB\n.*\n +name (\S+)", headers) == ["/usr/lib/libSystem.B.dylib"]
    assert "LC_CODE_SIGNATURE" in headers or "x86_64" in platform
    assert " _df_solve\n" in run("llvm-nm", "--extern-only", "--defined-only", library)


def test_the_windows_library_needs_only_windows(tmp_path):
    headers = run("llvm-objdump", "--private-headers", install(WINDOWS, tmp_path))
    needed = re.findall(r"DLL Name: (\S+)", headers)
    assert [name for name in needed if not name.startswith("api-ms-win-crt-")] == ["KERNEL32.dll"]

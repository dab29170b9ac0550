"""`cmake --install`, the Debian package and FetchContent."""

import gzip
import json
import shlex
import shutil

import pytest
from installing import (
    BOOK,
    BUILD,
    EXAMPLES,
    FROM_THE_BOOK,
    HERE,
    POSITION,
    ROOT,
    UNOPTIMISED,
    VERSION,
    check_chat_example,
    check_example,
    fetch,
    needs_book,
    run,
    serving,
)


def debian_package():
    [path] = BUILD.glob(f"dropfour_{VERSION}_*.deb")
    return path


@pytest.fixture(scope="module", params=["install", "deb"])
def prefix(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "deb":
        run("dpkg-deb", "--extract", debian_package(), folder)
        return folder / "usr"
    run("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def library_folder(prefix):
    return next(prefix.rglob("libdropfour.a")).parent


def compile_with_pkg_config(prefix, source, folder, *, compiler="cc", static=False):
    libraries = library_folder(prefix)
    query = ["--cflags", "--libs", "dropfour", *["--static"] * static]
    flags = shlex.split(run("pkg-config", *query, PKG_CONFIG_LIBDIR=libraries / "pkgconfig"))
    flags.append("-static" if static else f"-Wl,-rpath,{libraries}")
    strict = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
    run(compiler, *strict, shutil.copy(source, folder), *flags, "-o", "program", cwd=folder)
    return folder / "program"


def test_the_program_solves(prefix):
    assert run(prefix / "bin/dropfour", "solve", "226744515337") == "226744515337 7\n"


def test_the_program_serves_its_page_and_a_chat_bot(prefix, tmp_path):
    with serving(prefix / "bin/dropfour", data=tmp_path) as address:
        assert fetch(address) == (ROOT / "web/dist/index.html").read_bytes()
        check_chat_example(address, prefix / "share/doc/dropfour/examples")


@pytest.mark.parametrize("static", [False, True])
def test_the_example_builds_with_pkg_config(prefix, tmp_path, static):
    program = compile_with_pkg_config(prefix, EXAMPLES / "c/analyze.c", tmp_path, static=static)
    check_example(run(program, POSITION))
    soname = f"[libdropfour.so.{VERSION.split('.')[0]}]"
    assert (soname in run("readelf", "--dynamic", program)) != static


def test_the_example_builds_with_find_package(prefix, tmp_path):
    source = shutil.copytree(prefix / "share/doc/dropfour/examples/c", tmp_path / "source")
    run("cmake", "-S", source, "-B", tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path)
    check_example(run(tmp_path / "analyze", POSITION))


def test_the_header_serves_cpp(prefix, tmp_path):
    program = compile_with_pkg_config(prefix, HERE / "book_probe.c", tmp_path, compiler="c++")
    assert run(program) == (FROM_THE_BOOK if BOOK.exists() else "")


@needs_book
def test_the_book_is_inside(prefix):
    assert run(prefix / "bin/dropfour", "solve", "start", "--time-limit", "0.001") == "start 1\n"
    libraries = library_folder(prefix)
    for path in prefix / "bin/dropfour", libraries / "libdropfour.a", libraries / "libdropfour.so":
        assert BOOK.read_bytes() in path.read_bytes(), path


def test_the_manual_page_and_the_completions_are_in_place(prefix):
    is_debian = prefix.name == "usr"
    page = "man/man1/dropfour.1.gz" if is_debian else "man/man1/dropfour.1"
    zsh_folder = "vendor-completions" if is_debian else "site-functions"
    for form, name in {
        "man": page,
        "bash": "bash-completion/completions/dropfour",
        "zsh": f"zsh/{zsh_folder}/_dropfour",
        "fish": "fish/vendor_completions.d/dropfour.fish",
    }.items():
        contents = (prefix / "share" / name).read_bytes()
        contents = gzip.decompress(contents) if name.endswith(".gz") else contents
        assert contents.decode() == run(prefix / "bin/dropfour", "manual", "--to", form)


def test_apt_accepts_the_debian_package():
    assert "libjansson" in run("dpkg-deb", "--field", debian_package(), "Depends")
    plan = run("apt-get", "install", "--simulate", "--reinstall", debian_package())
    assert "Inst dropfour" in plan


def test_fetch_content_builds_only_the_library(repository, tmp_path):
    for source in EXAMPLES / "c/analyze.c", HERE / "book_probe.c":
        shutil.copy(source, tmp_path)
    (tmp_path / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21)
        project(user LANGUAGES C)
        include(FetchContent)
        FetchContent_Declare(dropfour GIT_REPOSITORY {repository.as_uri()} GIT_TAG main)
        FetchContent_MakeAvailable(dropfour)
        foreach(name analyze book_probe)
          add_executable(${{name}} ${{name}}.c)
          target_link_libraries(${{name}} PRIVATE dropfour::static)
        endforeach()
    """)
    build = tmp_path / "build"
    configure = ("cmake", "-S", tmp_path, "-B", build, "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON")
    run(*configure, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    planned = json.loads((build / "compile_commands.json").read_text())
    by_default = [each["command"] for each in planned if "dropfour_objects" in each["command"]]

    run(*configure, f"-DCMAKE_BUILD_TYPE={UNOPTIMISED}")
    log = run("cmake", "--build", build, "--verbose")
    check_example(run(build / "analyze", POSITION))
    assert run(build / "book_probe") == (FROM_THE_BOOK if BOOK.exists() else "")

    compilations = [line for line in log.splitlines() if " -c " in line and "dropfour-src/" in line]
    library = [line for line in compilations if "dropfour_objects" in line]
    assert len(compilations) == len(library) + 2
    assert len(by_default) == len(library)
    assert all("-O3" in line for line in by_default)

"""Checks that no C, TypeScript or Python file depends on itself through others, and that a folder
uses only those above it in the list at the top of docs/architecture.md."""

import graphlib
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE_FOLDERS = ("include", "src", "cli", "server", "bindings", "web/src")
INCLUDE_PATH = [Path(name) for name in ("include", "src", "cli", "server")]
GENERATED = {"assets", "dist", "node_modules"}
SCRIPT_ENDINGS = (".ts", ".tsx", "/index.ts")


def listed_folders(manual: str) -> list[Path]:
    """The folders of the manual's first code block, each after those that it contains."""
    folders: list[Path] = []
    parents: dict[int, Path] = {0: Path()}
    for indent, names in re.findall(r"^( *)((?:\S+/(?: |$))+)", manual.split("```")[1], re.M):
        parent = parents[len(indent)]
        for name in names.split():
            folders.insert(folders.index(parent) if indent else len(folders), parent / name)
            parents[len(indent) + 2] = parent / name
    return folders


def candidates(path: Path) -> Iterator[list[Path]]:
    """For each include or import of the file, the files that it could mean."""
    text = path.read_text()
    if path.suffix in (".c", ".h"):
        for name in re.findall(r'^# *include "(.+)"', text, re.M):
            yield [folder / name for folder in (path.parent, *INCLUDE_PATH)]
    elif path.suffix == ".py":
        for module, names in re.findall(r"^from \.(\w*) import (.+)", text, re.M):
            for name in (module or names).split(", "):
                yield [path.with_name(f"{name}.py")]
    else:
        for name in re.findall(r'(?:from |import\(?) *"(\.[^"]*?)(?:\.js)?"', text):
            yield [Path(os.path.normpath(path.parent / name) + end) for end in SCRIPT_ENDINGS]


def dependencies() -> dict[Path, list[Path]]:
    files = {
        path
        for folder in SOURCE_FOLDERS
        for path in Path(folder).rglob("*")
        if path.suffix in (".c", ".h", ".ts", ".tsx", ".py") and GENERATED.isdisjoint(path.parts)
    }
    return {
        path: [
            found[0] for each in candidates(path) if (found := [*filter(files.__contains__, each)])
        ]
        for path in sorted(files)
    }


def circles(uses: dict[Path, list[Path]]) -> Iterator[str]:
    """A C file and its header count as one."""
    graph: dict[Path, set[Path]] = {}
    for path, used in uses.items():
        module = path.with_suffix("")
        graph.setdefault(module, set()).update({each.with_suffix("") for each in used} - {module})
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            graph[circle[0]].remove(circle[1])
            yield "a circle: " + " -> ".join(map(str, circle))


def wrong_ways(uses: dict[Path, list[Path]], folders: list[Path]) -> Iterator[str]:
    def rank(path: Path) -> int:
        return next(folders.index(parent) for parent in path.parents if parent in folders)

    divided = {folder.parent for folder in folders}
    for folder in sorted({path.parent for path in uses}):
        if folder.parent in divided and folder not in folders:
            yield f"{folder}/ is missing from the list in docs/architecture.md"
    for path, used in uses.items():
        for each in used:
            if rank(each) > rank(path):
                yield f"{path} uses {each}, which is below it in docs/architecture.md"


def main() -> None:
    uses = dependencies()
    folders = listed_folders(Path("docs/architecture.md").read_text())
    sys.exit("\n".join([*circles(uses), *wrong_ways(uses, folders)]) or None)


if __name__ == "__main__":
    main()

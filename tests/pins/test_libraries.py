"""What programs in C, Python and JavaScript are built against."""

import ctypes
import dataclasses
import inspect
import itertools
import json
import os
import re
from pathlib import Path

import pytest

import dropfour
from dropfour import _native

ROOT = Path(__file__).resolve().parents[2]
SHARED = Path(os.environ["DROPFOUR_LIBRARY"])
# Only the library makes these, so they may grow at the end.
GROWING = {"df_record", "df_progress"}
# New fields take the place of this one.
RESERVED = ".reserved"
TUNABLE = {"DF_DEFAULT_MEMORY_MIB"}


@pytest.fixture(scope="module")
def declarations(run):
    dump = run("clang", "-fsyntax-only", "-Xclang", "-ast-dump=json", ROOT / "include/dropfour.h")
    return json.loads(dump)["inner"]


def members(declaration):
    return [each for each in declaration.get("inner", []) if "name" in each]


def type_of(declaration):
    return declaration["type"]["qualType"].replace("_Bool", "bool")


def named(declarations, kind):
    return [d for d in declarations if d["kind"] == kind and d.get("name", "").startswith("df_")]


@pytest.fixture(scope="module")
def numbers(declarations, run, tmp_path_factory):
    """Every constant, size and offset, as the compiler has it."""
    expressions = {}
    for enum in (each for each in declarations if each["kind"] == "EnumDecl"):
        names = (constant["name"] for constant in members(enum))
        expressions |= {name: name for name in names if name.startswith("DF_")}
    for record in filter(members, named(declarations, "RecordDecl")):
        name = record["name"]
        expressions[f"size {name}"] = f"sizeof({name})"
        for field in (each["name"] for each in members(record)):
            expressions[f"offset {name}.{field}"] = f"offsetof({name}, {field})"
    prints = "".join(f'printf("%ld\\n", (long){each});' for each in expressions.values())
    probe = tmp_path_factory.mktemp("layout") / "probe"
    source = f"#include <dropfour.h>\n#include <stdio.h>\nint main(void) {{ {prints} }}"
    run("cc", "-I", ROOT / "include", "-xc", "-", "-o", probe, stdin=source)
    return dict(zip(expressions, map(int, run(probe).split()), strict=True))


def defined_symbols(run, *arguments):
    lines = run("nm", "--defined-only", "--extern-only", *arguments).splitlines()
    return {line.split()[2] for line in lines if len(line.split()) == 3}


def test_the_libraries_export_the_header_and_only_df_names(declarations, run):
    declared = {each["name"] for each in named(declarations, "FunctionDecl")}
    assert defined_symbols(run, "--dynamic", SHARED) == declared
    in_archive = defined_symbols(run, SHARED.with_suffix(".a"))
    assert in_archive >= declared
    assert [name for name in in_archive if not name.startswith("df_")] == []


def test_functions_and_types(declarations, run, pin):
    facts = re.findall(r"soname: \S+", run("readelf", "--dynamic", SHARED))
    for each in named(declarations, "FunctionDecl") + named(declarations, "TypedefDecl"):
        facts.append(f"{each['name']}: {type_of(each)}")
    for record in named(declarations, "RecordDecl"):
        facts += [f"{record['name']}.{each['name']}: {type_of(each)}" for each in members(record)]
    pin("c-declarations", (fact for fact in facts if RESERVED not in fact))


@pytest.mark.skipif(ctypes.sizeof(ctypes.c_void_p) != 8, reason="pinned for 64-bit systems")
def test_constants_and_layouts(numbers, pin):
    free = TUNABLE | {f"size {name}" for name in GROWING}
    fixed = (key for key in numbers if key not in free and RESERVED not in key)
    pin("c-numbers", (f"{key} = {numbers[key]}" for key in fixed))


def test_stable_names(pin):
    facts = []
    for kind in ("format", "theme", "reason", "judgement"):
        name_of = getattr(ctypes.CDLL(SHARED), f"df_{kind}_name")
        name_of.restype = ctypes.c_char_p
        names = itertools.takewhile(bool, map(name_of, itertools.count()))
        facts += [f"{kind} {number} = {name.decode()}" for number, name in enumerate(names)]
    pin("names", facts)


def test_python_lays_structures_out_as_c_does(numbers):
    structures = [s for s in ctypes.Structure.__subclasses__() if s.__module__ == _native.__name__]
    assert _native.MoveReview in structures
    for structure in structures:
        name = "df" + re.sub("([A-Z])", r"_\1", structure.__name__).lower()
        assert name in GROWING or ctypes.sizeof(structure) == numbers[f"size {name}"], name
        for field, _ in structure._fields_:
            assert getattr(structure, field).offset == numbers[f"offset {name}.{field}"], name


def python_facts(name, value):
    yield name
    if inspect.isfunction(value) or inspect.ismethod(value):
        for index, each in enumerate(inspect.signature(value).parameters.values()):
            place = "by name" if each.kind == each.KEYWORD_ONLY else f"at {index}"
            need = "required" if each.default is each.empty else "optional"
            yield f"{name}({each.name}) {place}, {need}"
    elif dataclasses.is_dataclass(value):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(value))
    if inspect.isclass(value):
        for member, inner in vars(value).items():
            if not member.startswith("_") or (
                member == "__init__" and name in ("Board", "Bot", "Solver")
            ):
                yield from python_facts(f"{name}.{member}", inner)


def test_python_names(pin):
    exported = ((name, getattr(dropfour, name)) for name in dropfour.__all__)
    pin("python", itertools.chain.from_iterable(itertools.starmap(python_facts, exported)))


def test_javascript_names(run, pin):
    index = json.dumps((ROOT / "bindings/js/dist/index.js").as_uri())
    script = f"console.log(Object.keys(await import({index})).join(' '))"
    pin("javascript", run("node", "--input-type=module", stdin=script).split())

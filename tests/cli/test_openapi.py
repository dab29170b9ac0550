"""Holds /openapi.json against the server: its routes, methods, parameters and replies."""

import json
from urllib.parse import urlencode

import pytest
from friends import Game
from jsonschema import Draft202012Validator
from serving import PATIENCE, serving


@pytest.fixture(scope="module")
def server(program):
    with serving(program, "--time-limit", PATIENCE) as running:
        yield running


def resolved(part, whole):
    """With every reference replaced, and each allOf of objects as one object."""
    if isinstance(part, list):
        return [resolved(each, whole) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        _, _, kind, name = part["$ref"].split("/")
        return resolved(whole["components"][kind][name], whole)
    if "allOf" in part:
        base, more = resolved(part["allOf"], whole)
        properties = base["properties"] | more["properties"]
        return base | {"properties": properties, "required": base["required"] + more["required"]}
    return {key: resolved(value, whole) for key, value in part.items()}


def closed(schema):
    """A key that the description lacks is then a failure."""
    if isinstance(schema, list):
        return [closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    inner = {key: closed(value) for key, value in schema.items()}
    return inner | {"additionalProperties": False} if "properties" in schema else inner


@pytest.fixture(scope="module")
def paths(server):
    description = server.ask("openapi.json")
    return resolved(description["paths"], description)


def operations(paths):
    for path, item in paths.items():
        for method in {"get", "post"} & item.keys():
            parameters = item.get("parameters", []) + item[method].get("parameters", [])
            yield path, method.upper(), item[method], [p for p in parameters if "example" in p]


def check(response, operation):
    described = operation["responses"].get(str(response.status), operation["responses"]["default"])
    media = described["content"][response.headers["Content-Type"]]
    if "schema" in media:
        Draft202012Validator.check_schema(media["schema"])
        Draft202012Validator(closed(media["schema"])).validate(json.loads(response.body))


def bodies(operation):
    for media in operation.get("requestBody", {}).get("content", {}).values():
        Draft202012Validator(media["schema"]).validate(media["example"])
        yield (
            media["example"] if isinstance(media["example"], str) else json.dumps(media["example"])
        )


def test_it_has_the_servers_routes_and_methods(server, paths):
    served = server.ask("nowhere", 404)["error"].partition("the API has")[2].split()
    assert sorted(paths) == sorted(served)
    for path, item in paths.items():
        allowed = server.fetch(path.format(id="x"), "OPTIONS").headers["Allow"].lower().split(", ")
        assert {"get", "post"} & item.keys() == set(allowed) - {"head", "options"}


def test_every_example_gets_the_described_reply(server, paths):
    game = Game(server, join=False, clock={"initial": 3000})
    headers = {"Authorization": f"Bearer {game.tokens['red']}"}
    for path, method, operation, parameters in operations(paths):
        if path.endswith("/events"):
            response = game.events().response
            check(response, operation)
            continue
        address = path.format(id=game.made["id"])
        required = [each for each in parameters if each.get("required")]
        for given in (required, parameters) if parameters else ([],):
            query = urlencode({each["name"]: each["example"] for each in given})
            for body in list(bodies(operation)) or [None]:
                sent = headers if {} not in operation.get("security", [{}]) else {}
                response = server.fetch(f"{address}?{query}", method, body=body, headers=sent)
                assert response.status < 300, (path, response.body)
                check(response, operation)


def test_every_parameter_is_read_and_its_refusal_is_as_described(server, paths):
    for path, method, operation, parameters in operations(paths):
        for each in parameters if method == "GET" else []:
            examples = {"pos": "44", "route": "convert"} | {each["name"]: "?!"}
            response = server.fetch(f"{path}?{urlencode(examples)}")
            assert b'"error"' in response.body, (path, each["name"])
            check(response, operation)

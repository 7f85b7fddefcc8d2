"""Holds the schemas in docs/schemas to real traffic."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest
from jsonschema import Draft202012Validator

from conftest import ROOT, command_line
from dungeonsim._connection import find_program


def schema(name: str) -> Any:
    read = json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text())
    Draft202012Validator.check_schema(read)
    return read


def validate(whole: Any, part: str, value: object) -> None:
    Draft202012Validator({"$defs": whole["$defs"], "$ref": f"#/$defs/{part}"}).validate(value)


@pytest.mark.parametrize("game", ["scoundrel", "ashardalon"])
def test_the_bot_schema_describes_every_line(game: str, tmp_path: Path) -> None:
    sent, answered = tmp_path / "sent", tmp_path / "answered"
    stages = [["tee", sent], [sys.executable, ROOT / "examples/bots/sampling_bot.py"], ["tee", answered]]
    command = " | ".join(shlex.join(map(str, stage)) for stage in stages)
    command_line("replay", game, "--set", "limits.decisions=8", "--strategy", f"exec:{command}")
    whole = schema("bot")
    types = set()
    for file, part in ((sent, "toBot"), (answered, "fromBot")):
        for message in map(json.loads, file.read_text().splitlines()):
            validate(whole, part, message)
            types.add(message.get("type", "move"))
    assert types == {"hello", "start", "decide", "playouts", "end", "move"}


def test_the_serve_schema_describes_every_method() -> None:
    match: dict[str, object] = {"match": 1}
    env: dict[str, object] = {"env": 1}
    calls: list[tuple[str, dict[str, object]]] = [
        ("hello", {}),
        ("games.list", {}),
        ("games.strategies", {"game": "scoundrel"}),
        ("games.rules", {"game": "dungeoncards", "set": ["limits.decisions=50"]}),
        ("match.start", {"game": "scoundrel", "seed": "42"}),
        ("match.start", {"game": "ashardalon"}),
        ("match.play", {**match, "move": "flee"}),
        ("match.view", {**match, "eventsFrom": 0}),
        ("match.hint", {**match, "strategy": "random"}),
        ("match.odds", {**match, "strategy": "random", "games": 5}),
        ("match.undo", match),
        ("match.save", match),
        ("match.close", match),
        ("match.load", {"replay": {"format": 1, "game": "scoundrel", "seed": "1", "moves": ["flee"]}}),
        ("batch.run", {"game": "scoundrel", "strategy": "random", "games": 10, "rows": True}),
        ("cancel", {"id": "none"}),
        ("env.open", {"game": "scoundrel", "count": 2}),
        ("env.reset", {**env, "seeds": [1, "2"], "moves": True}),
        ("env.step", {**env, "actions": [0, 0]}),
        ("env.board", env),
        ("env.save", {**env, "index": 1}),
        ("env.close", env),
    ]
    whole = schema("serve")
    requests = [{"jsonrpc": "2.0", "id": i, "method": name, "params": given} for i, (name, given) in enumerate(calls)]
    for request in requests:
        validate(whole, "request", request)
        validate(whole, f"{request['method']}.params", request["params"])
    lines = "".join(json.dumps(request) + "\n" for request in requests) + "nonsense\n"
    output = subprocess.run([find_program(), "serve"], input=lines, text=True, stdout=subprocess.PIPE, check=True)

    results = {}
    notifications = set()
    for message in map(json.loads, output.stdout.splitlines()):
        validate(whole, "notification" if "method" in message else "response", message)
        if "method" in message:
            notifications.add(message["method"])
        elif message["id"] is not None:
            assert "result" in message
            name = calls[message["id"]][0]
            validate(whole, f"{name}.result", message["result"])
            results[name] = message["result"]
    assert notifications >= {"progress", "rows"}
    offered = {name: set(parameters) for name, parameters in results["hello"]["methods"].items()}
    assert set(results) == set(offered) == set(whole["$defs"]["request"]["properties"]["method"]["enum"])
    assert offered == {name: set(whole["$defs"][f"{name}.params"]["properties"]) for name in offered}
    manual = (ROOT / "docs/protocols.md").read_text()
    assert [name for name in offered if f"`{name}`" not in manual] == []

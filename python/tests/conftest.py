"""Shared set-up. The tests need a built `dungeonsim` on the path, or named by DUNGEONSIM."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import dungeonsim
from dungeonsim._connection import find_program

ROOT = Path(__file__).parents[2]
KUHN_POKER = ROOT / "examples/games/KuhnPoker.java"


def command_line(*words: object) -> Any:
    command = [find_program(), *map(str, words), "--format", "json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


@pytest.fixture(scope="session")
def client() -> Iterator[dungeonsim.Client]:
    with dungeonsim.Client(plugins=[KUHN_POKER]) as opened:
        yield opened

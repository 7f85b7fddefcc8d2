import re
from pathlib import Path

import pytest

from conftest import ROOT

EXAMPLES = re.findall(r"^```python\n(.*?)^```$", (ROOT / "docs/python.md").read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("index", range(3))
def test_the_manuals_example_runs(index: int, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    assert len(EXAMPLES) == 3
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[index], {})

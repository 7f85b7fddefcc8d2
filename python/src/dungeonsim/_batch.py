"""The result of many games."""

from dataclasses import dataclass, field
from typing import Any

from dungeonsim._connection import Json


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval."""

    estimate: float
    low: float
    high: float

    @staticmethod
    def from_json(data: Json) -> "Estimate":
        """Read an estimate. A figure that no game gave is NaN."""
        return Estimate(*(float("nan") if data[key] is None else data[key] for key in ("estimate", "low", "high")))


@dataclass(frozen=True)
class Batch:
    """What `dungeonsim run` found."""

    summary: Json = field(repr=False)
    """All that `run --format json` prints."""

    columns: dict[str, list[Any]] = field(repr=False)
    """The seed, outcome, cause and metrics of each game, in seed order, ready for `pandas.DataFrame(batch.columns)`."""

    win_rate: Estimate


def add_rows(columns: dict[str, list[Any]], rows: Json) -> None:
    """Append a `rows` notification to a batch's columns."""
    added = {"seed": [int(seed) for seed in rows["seeds"]], "outcome": rows["outcomes"], "cause": rows["causes"]}
    for name, values in rows["metrics"].items():
        added[f"metric.{name}" if name in added else name] = values
    for name, values in added.items():
        columns.setdefault(name, []).extend(values)

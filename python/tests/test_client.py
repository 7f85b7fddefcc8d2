from pathlib import Path

import pytest

import dungeonsim
from conftest import ROOT, command_line
from dungeonsim import Client, Rules


def test_a_missing_program_says_how_to_get_it(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.delenv("DUNGEONSIM", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(dungeonsim.NotInstalledError, match="Add your clone of dungeonsim to PATH"):
        Client()


def test_a_server_that_cannot_start_is_an_error(tmp_path: Path) -> None:
    with pytest.raises(dungeonsim.DungeonsimError, match="exit code 2"):
        Client(plugins=[tmp_path / "missing.jar"])


def test_games_rules_and_strategies_are_listed(client: Client) -> None:
    assert {"scoundrel", "kuhn-poker"} <= {game["game"] for game in client.games()}
    assert client.strategies("scoundrel")
    for rules in (Rules(set={"player.hp": 7}), {"player": {"hp": 7}}):
        assert client.rules("scoundrel", rules)["rules"]["player"]["hp"] == 7
    assert client.start("scoundrel", rules=ROOT / "examples/rules/scoundrel-town.yaml").view["roomFaces"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_rules_file_may_have_any_encoding_of_the_command_line(client: Client, tmp_path: Path, encoding: str) -> None:
    file = tmp_path / "rules.yaml"
    file.write_bytes("cards: {2C: {name: Café}}".encode(encoding))
    assert client.rules("scoundrel", file)["rules"]["cards"]["2c"]["name"] == "Café"


def test_a_match_is_played_undone_saved_and_loaded(client: Client, tmp_path: Path) -> None:
    with client.start("scoundrel", seed=2**63 - 1) as match:
        opening = match.view
        assert match.previews["flee"].summary
        assert match.play("flee")[0]["type"] == "fled"
        with pytest.raises(dungeonsim.IllegalMoveError):
            match.play("flee")
        match.undo()
        assert match.view == opening
        assert set(match.odds("random", games=5).moves) == set(match.legal)
        while not match.over:
            match.play(match.hint("random"))
        match.save(tmp_path / "game.json")
        loaded = client.load(tmp_path / "game.json")
        assert (loaded.outcome, loaded.metrics, loaded.events()) == (match.outcome, match.metrics, match.events())


def test_each_seat_follows_the_other_seats_moves(client: Client) -> None:
    first = client.start("kuhn-poker")
    second = first.for_seat(1)
    assert first.view["card"] != second.view["card"]
    assert second.legal == []
    first.play(first.legal[0])
    assert second.legal != []
    assert first.legal == []


def test_a_batch_is_the_command_lines_with_a_row_for_each_game(client: Client) -> None:
    batch = client.run("scoundrel", strategy="random", games=5000, seed=7)
    assert batch.summary == command_line("run", "scoundrel", "--strategy", "random", "--games", 5000, "--seed", 7)
    assert batch.columns["seed"] == list(range(7, 5007))
    assert {len(column) for column in batch.columns.values()} == {5000}
    assert sum(batch.columns["score"]) / 5000 == pytest.approx(batch.summary["metrics"]["score"]["mean"])


def test_an_interrupted_batch_leaves_the_client_usable(client: Client) -> None:
    def interrupt(done: int, total: int) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        client.run("scoundrel", strategy="random", games=10**15, threads=1, rows=False, progress=interrupt)
    assert client.run("scoundrel", strategy="random", games=3).columns["seed"] == [1, 2, 3]

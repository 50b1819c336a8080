"""What a release stored opens whole, and means what it meant. `write.py` made the files."""

import json
import lzma
import os
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select, text

import issen
from issen import cli
from issen.games.registry import game_of
from issen.server import engines, migrations, schema
from issen.server.database import Database
from issen.server.workshop import history
from tests.released.reading import MARKET, answers, digest, signed_in

FOLDER = Path(__file__).with_name("1.0.0")
REVISION = "0003"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "old.db"
    path.write_bytes(lzma.decompress((FOLDER / "issen.db.xz").read_bytes()))
    return path


@pytest.fixture(params=["sqlite", "postgresql"])
def old_url(request, old_file):
    if request.param == "sqlite":
        return str(old_file)
    url = request.getfixturevalue("postgres").new_database()
    source, target = create_engine(f"sqlite:///{old_file}"), engines.connect(url)
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", migrations.__path__[0])
        command.upgrade(config, REVISION)
        (tables := MetaData()).reflect(writing, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            writing.execute(table.delete())
            if rows := reading.execute(select(table)).mappings().all():
                writing.execute(table.insert(), rows)
            if table.autoincrement_column is not None:
                number = table.autoincrement_column.name
                sequence = f"pg_get_serial_sequence('{table.name}', '{number}')"
                writing.exec_driver_sql(f"SELECT setval({sequence}, max({number})) FROM {table}")
    source.dispose()
    target.dispose()
    return url


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs `issen` in this process, and gives its status and all that it printed."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["issen", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


def test_the_database_answers_as_it_did_and_its_games_go_on(old_url, serve, run):
    server = serve(old_url, games=(MARKET,))
    assert answers(server, EXPECTED["keys"]) == EXPECTED["answers"]
    players, played = [signed_in(server, "Ann"), signed_in(server, "Ben")], set()
    for table in ({"id": table_id} for table_id in EXPECTED["keys"]["tables"]):
        if (before := players[0].table(table))["status"] == "waiting":
            assert players[1].join(table)["status"] == "playing"
        elif before["status"] == "playing":
            mover = players[before["actors"][0]]
            assert mover.table(table)["version"] < mover.move(table)["version"]
            played.add(before["game"])
    assert played == {path.name.partition(".")[0] for path in FOLDER.glob("*.record.json")}
    assert run("audit", "--db", old_url)[0] == 0


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.record.json")), ids=lambda path: path.name)
def test_a_record_replays_to_its_ending(path):
    record = issen.Record.read(path)
    game = game_of(record, type(issen.load(MARKET)) if record.game == "market" else None)
    *_, last = record.replay(game)
    assert digest({key: game.resolved()[key] for key in record.options}) == digest(record.options)
    assert last.result().winner == record.ending.winner


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.name)
def test_a_downloaded_variant_gives_the_game_that_was_played(path):
    played = issen.Record.read(path.with_suffix(".record.json")).options
    if path.stem == "chiikai":
        # The file leaves this label out, and so it now keeps the bundled one. No rule reads it.
        played["cards"]["green-tea"]["pack"] = "teahouse"
    assert digest(issen.load(path).resolved()) == digest(played)


def test_the_hosts_commands_leave_an_old_file_as_it_is(old_file, run, tmp_path):
    before = old_file.read_bytes()
    status, said = run("audit", "--db", old_file)
    assert status == 0 and "Everything agrees" in said
    assert run("backup", tmp_path / "copy.db", "--db", old_file)[0] == 0
    for name in ("ban", "reset-password"):
        status, said = run(name, "Ann", "--db", old_file)
        assert status == 2 and "`issen serve` upgrades it" in said
    assert old_file.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy.db", "old.db"]
    with closing(Database(str(tmp_path / "copy.db"), as_it_is=True)) as copy:
        assert copy.revision == REVISION


@pytest.mark.parametrize("content", [b"", b"a shopping list, and no database at all"])
def test_audit_leaves_someone_elses_file_alone(tmp_path, run, content):
    (tmp_path / "other.db").write_bytes(content)
    status, said = run("audit", "--db", tmp_path / "other.db")
    assert status == 2 and "not a database" in said
    assert (tmp_path / "other.db").read_bytes() == content


def test_a_backup_of_a_running_server_is_private_and_whole(stored, database_url, run, request):
    copy = request.getfixturevalue("tmp_path") / "it's a backup"
    white, _, table = stored.pair()
    white.move(table, "move a2 a3")
    assert run("backup", copy, "--db", database_url)[0] == 0
    assert os.name == "nt" or stat.S_IMODE(copy.stat().st_mode) == 0o600
    status, said = run("backup", copy, "--db", database_url)
    assert status == 2 and "exists already" in said
    status, said = run("backup", copy.with_name("nowhere") / "x", "--db", database_url)
    assert status == 2 and "cannot be written" in said

    restored = str(copy)
    if stored.services.database.shared:
        restored = request.getfixturevalue("postgres").new_database()
        subprocess.run(["pg_restore", f"--dbname={restored}", copy], check=True)
    with closing(Database(restored, as_it_is=True)) as database, database.snapshot() as connection:
        assert "move a2 a3" in connection.scalars(select(schema.events.c.text)).all()


def test_each_old_report_gets_the_version_that_it_tested(old_url, serve):
    engine, variant_id = engines.connect(old_url), EXPECTED["keys"]["variants"][1]
    with engine.begin() as connection:
        edit = text("UPDATE variants SET options = :options WHERE id = :id")
        connection.execute(edit, {"options": '{"turn_limit": 9}', "id": variant_id})
    engine.dispose()
    server = serve(old_url, games=(MARKET,))
    variant = server.client().get(f"/api/workshop/variants/{variant_id}").json()
    assert (variant["version"], variant["options"]["turn_limit"]) == (2, 9)
    assert [(run["version"], run["current"]) for run in variant["runs"]] == [(1, False)]
    with server.services.database.snapshot() as connection:
        assert history.load(connection, variant_id, 1).options["turn_limit"] == 3

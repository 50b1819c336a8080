"""Proves that the ledger, balances, caps, escrow and results agree."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, func, select

from issen.server.club import ledger, shop
from issen.server.club.catalogue import item_of
from issen.server.club.schema import copies, ratings, results, settlements, wagers, wallets
from issen.server.club.schema import ledger as lines
from issen.server.schema import tables


def audit(connection: Connection) -> list[str]:
    """Every disagreement, in words. Run it on a snapshot, so that nothing moves."""
    checks = (_balances, _ownership, _caps, _escrow, _settlements, _rewards, _ratings)
    return [problem for check in checks for problem in check(connection)]


def totals(connection: Connection) -> dict[str, int]:
    """How much there was to check."""
    figures = {
        "ledger_lines": select(func.count()).select_from(lines),
        "mina": select(func.sum(wallets.c.mina)),
        "items": select(func.count()).where(copies.c.holder != ledger.HOUSE),
        "settled_tables": select(func.count()).select_from(settlements),
    }
    return {name: int(connection.scalar(query) or 0) for name, query in figures.items()}


def _balances(connection: Connection) -> Iterator[str]:
    """Replays every payment from the start."""
    replayed: Counter[str] = Counter()
    for line in connection.execute(select(lines).where(lines.c.mina != 0).order_by(lines.c.id)):
        replayed[line.source] -= line.mina
        replayed[line.target] += line.mina
        if line.mina < 0 or (line.source != ledger.HOUSE and replayed[line.source] < 0):
            yield f"line {line.id} of the ledger pays Mina that {line.source} did not have"
    held = {row.holder: row.mina for row in connection.execute(select(wallets))}
    for holder in sorted({*replayed, *held} - {ledger.HOUSE}):
        if held.get(holder, 0) != replayed[holder]:
            yield f"{holder} has {held.get(holder, 0)} Mina, but the ledger says {replayed[holder]}"


def _ownership(connection: Connection) -> Iterator[str]:
    """Follows every copy from hand to hand."""
    holders: dict[int, str] = {}
    staked = set()
    moves = select(lines).where(lines.c.copy_id.is_not(None)).order_by(lines.c.id)
    for line in connection.execute(moves):
        if holders.get(line.copy_id, ledger.HOUSE) != line.source:
            yield f"line {line.id} of the ledger moves a copy that {line.source} did not hold"
        holders[line.copy_id] = line.target
        if line.reason == "stake":
            staked.add(line.copy_id)
    for copy in connection.execute(select(copies)):
        name, expected = f"{copy.item} no. {copy.serial}", holders.pop(copy.id, ledger.HOUSE)
        if copy.holder != expected:
            yield f"{copy.holder} holds {name}, but the ledger says {expected}"
        if copy.starter and copy.id in staked:
            yield f"{name} is a starter, but was staked"
    for copy_id, holder in holders.items():
        yield f"the ledger gives {holder} copy {copy_id}, which does not exist"


def _caps(connection: Connection) -> Iterator[str]:
    minted = connection.scalars(select(copies.c.item).distinct()).all()
    for key, count in shop.in_circulation(connection, minted).items():
        if (cap := item_of(key).cap) is not None and count > cap:
            yield f"there are {count} of {key}, whose cap is {cap}"


def _escrow(connection: Connection) -> Iterator[str]:
    """A wager holds both stakes while its game lasts, and nothing before or after."""
    query = select(wagers, tables.c.status.label("table_status")).outerjoin(
        tables, tables.c.id == wagers.c.table_id
    )
    for wager in connection.execute(query).all():
        holder, live = ledger.escrow(wager.id), wager.table_status == "playing"
        items = set(connection.scalars(select(copies.c.id).where(copies.c.holder == holder)))
        stakes = 2 * wager.mina, {wager.host_copy, wager.rival_copy} - {None}
        if (ledger.balance(connection, holder), items) != (stakes if live else (0, set())):
            yield f"{holder} should hold {'exactly both stakes' if live else 'nothing'}"


def _settlements(connection: Connection) -> Iterator[str]:
    settled = tables.c.id.in_(select(settlements.c.table_id))
    finished, played = tables.c.status == "finished", ~tables.c.loaded
    for table_id in connection.scalars(select(tables.c.id).where(finished, played, ~settled)):
        yield f"table {table_id} has ended, but was not settled"
    for table_id in connection.scalars(select(tables.c.id).where(~finished, settled)):
        yield f"table {table_id} was settled, but has not ended"


def _rewards(connection: Connection) -> Iterator[str]:
    paid = select(lines.c.table_id, func.sum(lines.c.mina)).where(lines.c.reason == "reward")
    earned = select(results.c.table_id, func.sum(results.c.mina)).where(results.c.mina > 0)
    out = dict(connection.execute(paid.group_by(lines.c.table_id)).all())
    due = dict(connection.execute(earned.group_by(results.c.table_id)).all())
    for table in sorted({*out, *due}, key=str):
        if out.get(table) != due.get(table):
            yield f"table {table} earned {due.get(table, 0)} Mina, but paid {out.get(table, 0)}"


def _ratings(connection: Connection) -> Iterator[str]:
    rated = (
        select(results.c.player_id, settlements.c.game)
        .join(settlements, settlements.c.table_id == results.c.table_id)
        .where(results.c.points_after.is_not(None))
    )
    played = Counter((row.player_id, row.game) for row in connection.execute(rated))
    for row in connection.execute(select(ratings)):
        counted, games = row.wins + row.draws + row.losses, played[row.player_id, row.game]
        if counted != games:
            yield f"{row.player_id}'s {row.game} rating counts {counted} games, not {games}"

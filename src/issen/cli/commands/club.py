"""What a host does to the club from the command line, while the server runs or not."""

from pathlib import Path
from typing import Annotated

import typer

from issen.cli.arguments import AsJson, print_json
from issen.cli.database import Address, changing, opened
from issen.core.errors import IssenError, quoted


def register(app: typer.Typer) -> None:
    app.command()(audit)
    app.command()(backup)
    app.command()(ban)
    app.command()(reset_password)


def audit(db: Address = None, as_json: AsJson = False) -> None:
    """Check that a club's ledger, balances, caps, escrow and results agree."""
    from issen.server.backup import up_to_date
    from issen.server.club import audit as books

    with opened(db) as found, up_to_date(found) as database, database.snapshot() as connection:
        problems, totals = books.audit(connection), books.totals(connection)
    if as_json:
        print_json({"ok": not problems, "problems": problems, **totals})
    else:
        print(", ".join(f"{name.replace('_', ' ')}: {count}" for name, count in totals.items()))
        print("\n".join(problems) or "Everything agrees.")
    raise typer.Exit(1 if problems else 0)


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, which only you will be able to read.")],
    db: Address = None,
) -> None:
    """Copy the database, even while the server runs."""
    from issen.server.backup import back_up

    with opened(db) as database:
        back_up(database, file.expanduser())
    print(f"{database} is copied to {file}")


def ban(
    name: Annotated[str, typer.Argument(help="An account's name, or any player's id.")],
    lift: Annotated[bool, typer.Option("--lift", help="Let them back in.")] = False,
    db: Address = None,
) -> None:
    """Sign a player out, and keep them out."""
    from issen.server.club import accounts, departures

    with changing(db) as connection:
        # The id comes first, or a player could take another's id as a name and so shield them.
        player = accounts.with_id(connection, name) or accounts.named(connection, name)
        if player is None:
            raise IssenError(f"no player has the name or id {quoted(name)}")
        departures.ban(connection, player.id, banned=not lift)
    print(f"{player.name} {'is no longer banned' if lift else 'is banned'}.")


def reset_password(
    name: Annotated[str, typer.Argument(help="The account's name.")], db: Address = None
) -> None:
    """Give an account a new password, print it, and sign the account out everywhere."""
    from issen.server.club import accounts, passwords
    from issen.server.players import new_id

    password = new_id()  # as hard to guess as a table's id, and as easy to read aloud
    hashed = passwords.hash_now(password)
    with changing(db) as connection:
        account = accounts.named(connection, name)
        if account is None:
            raise IssenError(f"no account has the name {quoted(name)}")
        accounts.set_password(connection, account.id, hashed)
    print(f"The new password of {account.name} is {password}")

"""Tables share their pictures and long options."""

import json

import sqlalchemy as sa
from alembic import op

from issen.server.tables.storage.blobs import split

revision = "0005"
down_revision = "0004"

_READ = sa.text("SELECT options, bare_options FROM tables WHERE id = :id")
_WRITE = sa.text("UPDATE tables SET options = :options, bare_options = :bare WHERE id = :id")
_KEEP = sa.text("INSERT INTO blobs (digest, text) VALUES (:digest, :text)")


def upgrade() -> None:
    op.create_table(
        "blobs",
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_blobs"),
    )
    connection = op.get_bind()
    kept: set[str] = set()

    def shortened(options: str) -> str:
        text, parts = split(json.loads(options))
        for digest in parts.keys() - kept:
            connection.execute(_KEEP, {"digest": digest, "text": parts[digest]})
        kept.update(parts)
        return text

    # A row at a time, because together they may not fit in memory.
    for table_id in connection.scalars(sa.text("SELECT id FROM tables")).all():
        options, bare = connection.execute(_READ, {"id": table_id}).one()
        row = {"id": table_id, "options": shortened(options), "bare": bare and shortened(bare)}
        connection.execute(_WRITE, row)

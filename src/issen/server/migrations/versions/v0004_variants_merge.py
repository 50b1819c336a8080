"""A table in a variant now keeps what it leaves out. Those saved before must still replace."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# These added a variant's entries to their own, and each entry was saved whole.
_MERGED_ALREADY = ("chiikai", "sword-battle")

_SAVED = {
    "variants": "SELECT id, game FROM variants",
    "lab_runs": "SELECT r.id, v.game FROM lab_runs r JOIN variants v ON v.id = r.variant_id",
}


def upgrade() -> None:
    connection = op.get_bind()
    for table, query in _SAVED.items():
        read = sa.text(f"SELECT options FROM {table} WHERE id = :id")
        write = sa.text(f"UPDATE {table} SET options = :options WHERE id = :id")
        for row_id, game in connection.execute(sa.text(query)).all():
            options = json.loads(connection.execute(read, {"id": row_id}).scalar_one())
            if game not in _MERGED_ALREADY and any(isinstance(v, dict) for v in options.values()):
                whole = json.dumps({"_replace": True, **options})
                connection.execute(write, {"id": row_id, "options": whole})

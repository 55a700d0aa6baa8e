"""Full-text search of the knowledge base, in each database's own way."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE INDEX knowledge_search ON knowledge USING gin (to_tsvector('english', words))")
        return
    op.execute(
        "CREATE VIRTUAL TABLE knowledge_search USING fts5(words, content=knowledge, content_rowid=id, tokenize=porter)"
    )
    op.execute(
        "CREATE TRIGGER knowledge_added AFTER INSERT ON knowledge BEGIN "
        "INSERT INTO knowledge_search (rowid, words) VALUES (new.id, new.words); END"
    )
    op.execute(
        "CREATE TRIGGER knowledge_removed AFTER DELETE ON knowledge BEGIN "
        "INSERT INTO knowledge_search (knowledge_search, rowid, words) VALUES ('delete', old.id, old.words); END"
    )

"""Replies in the response cache, as releases up to 7a70d95 stored them. It uses none of the cache's code."""

import hashlib
import json
import sqlite3
from contextlib import closing

from replicata.locations import cache_file

STORED_ON = "2001-09-09"


def _digest(*parts):
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def store_old_reply(model, prompt, *marks, **fields):
    """A reply to `model.generate([prompt])`."""
    draw = _digest([{"role": "user", "content": [{"type": "text", "text": prompt}]}], 0, 0)
    key = _digest("generate", model.revision, model.dtype, [draw, [256, 0.0, 1.0, True], *marks])
    value = json.dumps({"text": "old", "truncated": False, "prompt_tokens": 5, "new_tokens": 1} | fields).encode()
    cache_file().parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(cache_file())) as database, database:
        database.execute(
            "CREATE TABLE IF NOT EXISTS responses (key TEXT PRIMARY KEY, value BLOB NOT NULL, created REAL NOT NULL)"
        )
        database.execute("PRAGMA user_version = 1")
        database.execute("INSERT INTO responses VALUES (?, ?, 1e9)", (key, value))

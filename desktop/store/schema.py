"""The log's tables. A store holds its own copy of all this, so a change here is a new format."""

FORMAT = 2
PAGE_BYTES = 4096

# A row's `day` is its local date, or NULL if any of its values makes no sense.
_SOUND_TIMES = """
started GLOB '[1-9]???-??-??[T ]??:??*' AND datetime(started) NOTNULL
        AND date(substr(started, 1, 10)) = substr(started, 1, 10) AND seconds BETWEEN 0 AND 1e9"""

TABLES = f"""
CREATE TABLE visits (  -- one row a game; the name is that of format 1
    id INTEGER PRIMARY KEY, started TEXT, kind TEXT, seed INTEGER, sides TEXT, size INTEGER,
    finished INTEGER, won INTEGER, steps INTEGER, seconds REAL,
    timed INTEGER DEFAULT 1, origin TEXT DEFAULT 'visitor', score REAL, hinted INTEGER DEFAULT 0,
    variant TEXT DEFAULT '', pc TEXT DEFAULT '', stay INTEGER,
    day TEXT AS (iif({_SOUND_TIMES}
        AND finished IN (0, 1) AND won IN (0, 1) AND steps BETWEEN 0 AND 1e9
        AND typeof(kind) = 'text' AND typeof(size) = 'integer' AND typeof(seed) = 'integer'
        AND typeof(sides) != 'blob' AND ifnull(score, 0) < 1e300,
        substr(started, 1, 10), NULL)) STORED
);
CREATE TABLE stays (  -- one row a visit
    id INTEGER PRIMARY KEY, started TEXT, seconds REAL,
    language TEXT, access TEXT, activities TEXT, pc TEXT,
    day TEXT AS (iif({_SOUND_TIMES} AND json_valid(access) AND json_valid(activities),
        substr(started, 1, 10), NULL)) STORED
);
CREATE TABLE totals (
    topic TEXT, label TEXT, day TEXT, amount REAL, PRIMARY KEY (topic, label, day)
) WITHOUT ROWID;
"""

FAIR_GAME = "finished AND origin = 'visitor' AND NOT hinted"
"""The games that show how a set-up really goes."""

_BY_VISITOR = "origin != 'staff'"
_HOUR = "CAST(substr(started, 12, 2) AS INTEGER)"
_WHOLE_SECONDS = "CAST(round(seconds) AS INTEGER)"
_SETUP = "format('%s/%s/%s/%s', kind, sides, size, variant)"
_FINGERPRINT = "row.id % 1000003 + round(seconds * 10)"


def _fact(topic: str, label: str, amount: str = "1", where: str = "1", each: str = "") -> str:
    """A row adds `amount` to a topic's label, or does so for `each` item of a JSON column."""
    items = f", json_each({each})" if each else ""
    return f"""SELECT row.id, '{topic}', ifnull({label}, ''), day, {amount}
        FROM {{table}} AS row{items} WHERE day NOTNULL AND {where}"""


_UNREADABLE = "SELECT id, 'left_out', 'unreadable', '', 1 FROM {table} WHERE day ISNULL"

# The topics are the fields of `Tally`.
_FACTS = {
    "visits": (
        _fact("games_by_day", "day", where=_BY_VISITOR),
        _fact("games_by_hour", _HOUR, where=_BY_VISITOR),
        _fact("games_by_pc", "pc", where=_BY_VISITOR),
        _fact("games_by_kind", "kind", where=_BY_VISITOR),
        _fact("finished_by_kind", "kind", where=f"{_BY_VISITOR} AND finished"),
        _fact("games_by_seconds", _WHOLE_SECONDS, where=f"{_BY_VISITOR} AND timed"),
        _fact("fair_games", _SETUP, where=FAIR_GAME),
        _fact("fair_wins", _SETUP, where=f"{FAIR_GAME} AND won"),
        _fact("fair_steps", _SETUP, "steps", where=FAIR_GAME),
        _fact("left_out", "origin", where="origin != 'visitor'"),
        _fact("fingerprints", "day", f"{_FINGERPRINT} + finished"),
        _UNREADABLE,
    ),
    "stays": (
        _fact("visits_by_day", "day"),
        _fact("visits_by_hour", _HOUR),
        _fact("visits_by_pc", "pc"),
        _fact("visits_by_seconds", _WHOLE_SECONDS),
        _fact("visits_by_language", "language"),
        _fact("visits_by_access", "value", each="access"),
        _fact("visits_by_activity", "key", each="activities"),
        _fact("seconds_by_activity", "key", "value + 0", each="activities"),
        _fact("fingerprints", "day", _FINGERPRINT),
        _UNREADABLE,
    ),
}

PROGRESS = {"visits": "{0}.finished * 1e10 + {0}.seconds", "stays": "{0}.seconds"}
"""For each table: of two copies of a row, the later has more of this."""


def _totals(table: str) -> str:
    """Sums up the rows so far. Triggers then keep the sums true, whoever changes a row."""

    def add(amount: str, rows: str) -> str:
        return f"""INSERT INTO totals SELECT topic, label, day, {amount}
            FROM {table}_facts WHERE {rows}
            ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;"""

    new, old = add("total(amount)", "1 GROUP BY 2, 3, 1"), add("-amount", "id = OLD.id")
    one = add("amount", "id = NEW.id")
    return f"""
        CREATE INDEX {table}_by_day ON {table} (day);
        CREATE VIEW {table}_facts (id, topic, label, day, amount) AS
        {" UNION ALL ".join(_FACTS[table]).format(table=table)};
        {new}
        CREATE TRIGGER {table}_added AFTER INSERT ON {table} BEGIN {one} END;
        CREATE TRIGGER {table}_changing BEFORE UPDATE ON {table} BEGIN {old} END;
        CREATE TRIGGER {table}_changed AFTER UPDATE ON {table} BEGIN {one} END;
        CREATE TRIGGER {table}_going BEFORE DELETE ON {table} BEGIN {old} END;"""


TOTALS = f"""
{"".join(map(_totals, _FACTS))}
CREATE INDEX visits_by_seed ON visits (seed);
CREATE INDEX visits_by_score ON visits (kind, sides, size, variant, score, day)
WHERE score NOTNULL AND {FAIR_GAME};
PRAGMA user_version = {FORMAT};
"""
"""Follows `TABLES`, and whatever rows are put into them at first."""

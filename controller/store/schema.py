"""The tables, as the steps that lead from an empty file to today's version.

A released step never changes: add another. SQLite's `user_version` counts the steps taken.
"""

APPLICATION_ID = 0x43594254  # "CYBT"

_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE staff (key TEXT PRIMARY KEY, role TEXT NOT NULL, kind TEXT NOT NULL)",
    "CREATE TABLE decks (name TEXT PRIMARY KEY, deck BLOB NOT NULL)",
    "CREATE TABLE tags (uid TEXT PRIMARY KEY, deck TEXT NOT NULL, piece TEXT NOT NULL)",
    "CREATE TABLE rooms (code TEXT PRIMARY KEY, roster BLOB NOT NULL, match TEXT NOT NULL)",
    "CREATE TABLE matches (id TEXT PRIMARY KEY, terms BLOB NOT NULL)",
    """CREATE TABLE states (match TEXT PRIMARY KEY, game TEXT NOT NULL, version INTEGER NOT NULL,
        clockwork BLOB NOT NULL, state BLOB)""",
    """CREATE TABLE moves (match TEXT NOT NULL, number INTEGER NOT NULL, caller TEXT NOT NULL,
        id TEXT, move BLOB NOT NULL, PRIMARY KEY (match, number)) WITHOUT ROWID""",
    "CREATE INDEX moves_by_id ON moves (match, caller, id) WHERE id IS NOT NULL",
    """CREATE TABLE events (match TEXT NOT NULL, number INTEGER NOT NULL, event BLOB NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (match, number)) WITHOUT ROWID""",
    """CREATE TABLE checkpoints (match TEXT NOT NULL, number INTEGER NOT NULL,
        version INTEGER NOT NULL, marks BLOB NOT NULL, state BLOB NOT NULL,
        PRIMARY KEY (match, number))""",
    "CREATE TABLE reports (match TEXT PRIMARY KEY, report BLOB NOT NULL)",
)

# In version 1 a class was a "hall": a room that never started, which its groups named.
_HALLS_INTO_LESSONS = (
    """CREATE TEMP TABLE halls AS SELECT rooms.code, rooms.match, game, CAST(roster AS TEXT) roster,
        CAST(terms AS TEXT) terms, CAST(clockwork AS TEXT) clockwork
        FROM rooms JOIN matches ON matches.id = rooms.match JOIN states USING (match)
        WHERE iif(json_valid(CAST(roster AS TEXT)) AND json_valid(CAST(terms AS TEXT))
            AND json_valid(CAST(clockwork AS TEXT)),
            json_extract(CAST(roster AS TEXT), '$.hall') = rooms.code, 0)""",
    "DELETE FROM rooms WHERE code IN (SELECT code FROM halls)",
    "DELETE FROM matches WHERE id IN (SELECT match FROM halls)",
    *(
        f"DELETE FROM {table} WHERE match IN (SELECT match FROM halls)"
        for table in ("states", "moves", "events")
    ),
    # Pupils who are in a group are added to the lesson when it is first opened.
    """UPDATE rooms SET roster = CAST(json_set(CAST(roster AS TEXT),
            '$.lesson_code', json_extract(CAST(roster AS TEXT), '$.hall'),
            '$.group', (SELECT count(*) FROM rooms others WHERE others.code <= rooms.code)
        ) AS BLOB)
        WHERE iif(json_valid(CAST(roster AS TEXT)),
            json_extract(CAST(roster AS TEXT), '$.hall') IN (SELECT code FROM halls), 0)""",
    """UPDATE rooms SET roster = CAST(json_remove(CAST(roster AS TEXT), '$.hall') AS BLOB)
        WHERE json_valid(CAST(roster AS TEXT))""",
    """INSERT INTO lessons SELECT json_extract(roster, '$.lesson'), 'open', NULL, 0,
        CAST(json_object(
            'id', json_extract(roster, '$.lesson'),
            'code', code,
            'game', game,
            'given', json_extract(terms, '$.given'),
            'step', iif(EXISTS (SELECT 1 FROM rooms
                WHERE instr(CAST(rooms.roster AS TEXT), '"lesson_code":')), 'play', 'join'),
            'pupils', json((SELECT json_group_array(json_object(
                    'person', json_set(value, '$.pupil', json_extract(value, '$.number'))
                )) FROM json_each(halls.roster, '$.people'))),
            'bell_at', json_extract(clockwork, '$.timers."room:finish".left'),
            'locked', json(iif(json_extract(roster, '$.locked'), 'true', 'false')),
            'time_scale', json_extract(roster, '$.time_scale'),
            'stations', json_extract(roster, '$.stations')
        ) AS BLOB), CAST('[]' AS BLOB) FROM halls""",
    "DROP TABLE halls",
)

_VERSION_2 = (
    """CREATE TABLE lessons (id TEXT PRIMARY KEY, state TEXT NOT NULL, used_at REAL,
        elapsed REAL NOT NULL, record BLOB NOT NULL, questions BLOB NOT NULL)""",
    "CREATE TABLE lesson_moves (lesson TEXT NOT NULL, entry BLOB NOT NULL)",
    "CREATE INDEX lesson_moves_by_lesson ON lesson_moves (lesson)",
    """CREATE TABLE lesson_matches (lesson TEXT NOT NULL, match TEXT NOT NULL,
        record BLOB NOT NULL, PRIMARY KEY (lesson, match))""",
    *_HALLS_INTO_LESSONS,
    # A deck names its game and holds a list of cards. Only No-Entry had decks in version 1.
    "ALTER TABLE decks ADD COLUMN game TEXT NOT NULL DEFAULT 'no-entry'",
    "ALTER TABLE decks RENAME COLUMN deck TO cards",
    """UPDATE decks SET cards = CAST(json_extract(CAST(cards AS TEXT), '$.cards') AS BLOB)
        WHERE json_valid(CAST(cards AS TEXT))""",
    # The number printed on each piece. Where it is empty, pieces are numbered in their order.
    "ALTER TABLE decks ADD COLUMN numbers TEXT NOT NULL DEFAULT '{}'",
    # A match's copy of its deck has columns of its own, and its other records only name it.
    "ALTER TABLE matches ADD COLUMN deck TEXT",
    "ALTER TABLE matches ADD COLUMN cards BLOB",
    """UPDATE matches SET
        deck = json_extract(CAST(terms AS TEXT), '$.deck.name'),
        cards = CAST(json_extract(CAST(terms AS TEXT), '$.deck.cards') AS BLOB),
        terms = CAST(json_remove(CAST(terms AS TEXT), '$.deck') AS BLOB)
        WHERE json_valid(CAST(terms AS TEXT))""",
    # Only the game's state says whether the bell has rung.
    """UPDATE states SET
        clockwork = CAST(json_remove(CAST(clockwork AS TEXT), '$.bell_rung') AS BLOB)
        WHERE json_valid(CAST(clockwork AS TEXT))""",
    # A demo is a step of a lobby. One that was left running becomes a paused match of bots.
    """UPDATE rooms SET roster = CAST(json_remove(CAST(roster AS TEXT), '$.demo') AS BLOB)
        WHERE json_valid(CAST(roster AS TEXT))""",
    # Personal data is dated, for erasing. A room of version 1 is dated when it is next opened.
    "ALTER TABLE rooms ADD COLUMN used_at REAL",
    "ALTER TABLE rooms ADD COLUMN idle INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE reports ADD COLUMN used_at REAL",
    "DELETE FROM settings WHERE name = 'ages'",
    # A report is found without reading the others.
    *(
        f"""ALTER TABLE reports ADD COLUMN {field} AS (iif(
            json_valid(CAST(report AS TEXT)), json_extract(CAST(report AS TEXT), '$.{field}'), NULL
        ))"""
        for field in ("lesson", "code", "finished_at")
    ),
    "UPDATE reports SET used_at = finished_at",
    "UPDATE rooms SET used_at = (SELECT used_at FROM reports WHERE match = rooms.match)",
    "CREATE INDEX reports_by_age ON reports (used_at, match)",
    "CREATE INDEX lessons_by_age ON lessons (used_at, id)",
    "CREATE INDEX lesson_matches_by_match ON lesson_matches (match)",
    "CREATE INDEX reports_by_lesson ON reports (lesson)",
    "CREATE INDEX reports_by_room ON reports (code)",
    # A move writes few pages: events are appended, and a match's moves are few enough to scan.
    "DROP INDEX moves_by_id",
    "ALTER TABLE events RENAME TO old_events",
    """CREATE TABLE events (match TEXT NOT NULL, number INTEGER NOT NULL, event BLOB NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (match, number))""",
    "INSERT INTO events SELECT * FROM old_events",
    "DROP TABLE old_events",
    # A restore must not bring back a token or a password that has ended.
    "CREATE TABLE revoked (key TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TRIGGER revoking AFTER DELETE ON staff WHEN old.kind != 'link'
        BEGIN INSERT OR IGNORE INTO revoked VALUES (old.key); END""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1, _VERSION_2)

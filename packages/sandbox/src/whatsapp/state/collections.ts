import type { DatabaseSync } from 'node:sqlite';
import { deserialize, serialize } from 'node:v8';

/** A collection holds values by key, oldest first. Only `all`, `keys` and `count` cost more as it fills. */
export function prepareCollections(database: DatabaseSync) {
  database.exec(`
    CREATE TABLE IF NOT EXISTS entries (position INTEGER PRIMARY KEY, shelf TEXT, key TEXT, value BLOB);
    CREATE INDEX IF NOT EXISTS entries_by_key ON entries (shelf, key);
    CREATE INDEX IF NOT EXISTS entries_in_order ON entries (shelf)`);
  const oldest = `position = (SELECT min(position) FROM entries INDEXED BY entries_by_key
    WHERE shelf = ? AND key = ?)`;
  const select = database.prepare(`SELECT value FROM entries WHERE ${oldest}`);
  const update = database.prepare(`UPDATE entries SET value = ? WHERE ${oldest}`);
  const remove = database.prepare(`DELETE FROM entries WHERE ${oldest}`);
  const insert = database.prepare('INSERT INTO entries (value, shelf, key) VALUES (?, ?, ?)');
  const list = database.prepare('SELECT value FROM entries WHERE shelf = ? ORDER BY position LIMIT ?');
  const keys = database.prepare('SELECT key FROM entries WHERE shelf = ? ORDER BY position');
  const count = database.prepare('SELECT count(*) AS total FROM entries WHERE shelf = ?');
  const clear = database.prepare('DELETE FROM entries WHERE shelf = ?');

  return <Value>(shelf: string) => {
    const valueOf = (row: Record<string, unknown>) => deserialize(row.value as Uint8Array) as Value;
    return {
      get(key: string) {
        const row = select.get(shelf, key);
        return row && valueOf(row);
      },
      has: (key: string) => select.get(shelf, key) !== undefined,
      set(key: string, value: Value) {
        const bytes = serialize(value);
        if (!update.run(bytes, shelf, key).changes) insert.run(bytes, shelf, key);
      },
      /** Unlike `set`, lets a key repeat. The other methods then mean its oldest value. */
      add: (key: string, value: Value) => void insert.run(serialize(value), shelf, key),
      delete: (key: string) => void remove.run(shelf, key),
      first: (length: number) => list.all(shelf, length).map(valueOf),
      all: () => list.all(shelf, -1).map(valueOf),
      keys: () => keys.all(shelf).map(({ key }) => String(key)),
      count: () => Number(count.get(shelf)?.total),
      clear: () => void clear.run(shelf),
    };
  };
}

import { database } from '@balcao/core';

const BATCH = 10_000;

/** Stores plain objects whose keys are columns. `unchecked` skips foreign keys and triggers, which is far quicker. */
export async function insertRows(table: string, rows, { unchecked = false } = {}) {
  const columns = Object.keys(rows[0] ?? {}).join(', ');
  for (let start = 0; start < rows.length; start += BATCH) {
    await database().transaction(async (transaction) => {
      if (unchecked) await database().query('SET LOCAL session_replication_role = replica', { transaction });
      await database().query(
        `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
        { bind: [JSON.stringify(rows.slice(start, start + BATCH))], transaction },
      );
    });
  }
}

const lastIds = new Map();

/** Ids are given out here, so that rows can refer to each other before any is stored. */
export function nextId(table: string) {
  lastIds.set(table, (lastIds.get(table) ?? 0) + 1);
  return lastIds.get(table);
}

export async function moveSequencesOn() {
  for (const [table, id] of lastIds)
    await database().query(`SELECT setval(pg_get_serial_sequence('${table}', 'id'), ${id})`);
  lastIds.clear();
}

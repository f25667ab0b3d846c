import { database } from '@balcao/core';
import pg from 'pg';
import { vi } from 'vitest';

/** Every statement that this process sends while `work` runs, with the connection that it went on. */
export async function statementsDuring(work) {
  const spy = vi.spyOn(pg.Client.prototype, 'query');
  try {
    await work();
    return spy.mock.calls.map(([first, values], index) => ({
      text: first.text ?? first,
      values: first.values ?? (Array.isArray(values) ? values : []),
      connection: spy.mock.contexts[index],
    }));
  } finally {
    spy.mockRestore();
  }
}

/** The statements of the first transaction that holds one like `pattern`, without its beginning and end. */
export function transactionWith(statements, pattern: RegExp) {
  const marked = statements.find(({ text }) => pattern.test(text));
  const own = statements.filter(({ connection }) => connection === marked.connection);
  const at = own.indexOf(marked);
  const start = own.findLastIndex(({ text }, index) => index < at && text.startsWith('START'));
  const end = own.findIndex(({ text }, index) => index > at && text.startsWith('COMMIT'));
  return own.slice(start + 1, end);
}

const stepsOf = (step) => [step, ...(step.Plans ?? []).flatMap(stepsOf)];

/**
 * How a statement goes through tables. The test's are so small that reading one whole may well be cheapest, so
 * PostgreSQL is told to do that only where no index serves. Unless `isRun`, it is only planned.
 */
export async function scansOf({ text, values }, { isRun = true } = {}) {
  const pool = database().connectionManager;
  const connection = await pool.getConnection({ type: 'write' });
  try {
    await connection.query('BEGIN; SET LOCAL enable_seqscan = off');
    const { rows } = await connection.query(`EXPLAIN (FORMAT JSON, ANALYZE ${isRun}) ${text}`, values);
    return stepsOf(rows[0]['QUERY PLAN'][0].Plan)
      .filter((step) => step['Node Type'].endsWith('Scan') && step['Relation Name'])
      .map((step) => ({
        table: step['Relation Name'],
        // That index holds only what is unresolved.
        isWhole: !(step['Index Cond'] || step['Recheck Cond'] || step['Index Name'] === 'one_running_round'),
        rowsRead: (step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0)) * step['Actual Loops'],
      }));
  } finally {
    await connection.query('ROLLBACK');
    pool.releaseConnection(connection);
  }
}

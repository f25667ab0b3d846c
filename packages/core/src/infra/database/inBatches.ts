import { query, sql, type Sql } from './sql.ts';

const WEIGHED_AT_A_TIME = 1000;
/** So much is read, and written out again, in a few milliseconds. */
const BATCH_BYTES = 2 ** 17;

/** Runs of items that weigh up to `most` together. One that is heavier goes alone. */
export function* runsOf<Item>(items: Iterable<Item>, weightOf: (item: Item) => number, most: number) {
  let run: Item[] = [];
  let weight = 0;
  for (const item of items) {
    weight += weightOf(item);
    if (weight > most && run.length > 0) {
      yield run;
      [run, weight] = [[], weightOf(item)];
    }
    run.push(item);
  }
  if (run.length > 0) yield run;
}

/** The ids of rows in order, a few at a time, so that memory holds however large each row is. `rows` selects `id` and `bytes`. */
export async function* idsInBatches(rows: Sql): AsyncGenerator<number[]> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { id: number; bytes: number }[] = await query(
      sql`SELECT id, bytes FROM (${rows}) AS weighed WHERE id > ${after} ORDER BY id LIMIT ${WEIGHED_AT_A_TIME}`,
    );
    for (const run of runsOf(page, ({ bytes }) => bytes, BATCH_BYTES)) yield run.map(({ id }) => id);
    after = page.at(-1)?.id;
  }
}

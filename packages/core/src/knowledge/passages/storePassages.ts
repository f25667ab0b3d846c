import { query, runsOf, sql } from '../../infra/database/index.ts';
import { writePostings } from './postings.ts';
import type { PreparedPassages } from './preparePassages.ts';

const PASSAGES_AT_A_TIME = 200;
const TERMS_AT_A_TIME = 500;
/** So many fit in an entry of an index, which then answers without the table. */
const POSTINGS_IN_A_ROW = 300;

interface Owner {
  id: number;
  companyId: number;
}

/** Puts them in the place of what the source had. Call it in a transaction that has locked the source. */
export async function storePassages(source: Owner, { passages, index }: PreparedPassages): Promise<void> {
  const ids = await replaceTexts(source, passages);
  await query(sql`DELETE FROM knowledge_terms WHERE source_id = ${source.id}`);
  for (const run of runsOf([...index], ([, { places }]) => 1 + places.length / 10, TERMS_AT_A_TIME)) {
    const rows = run.flatMap(([term, { places, weights }]) => {
      const all = places.map((place, nth) => ({ id: ids[place] ?? 0, weight: weights[nth] ?? 0 }));
      return [...runsOf(all, () => 1, POSTINGS_IN_A_ROW)].map((some) => ({
        term,
        postings: writePostings(some),
      }));
    });
    await query(sql`
      INSERT INTO knowledge_terms (company_id, source_id, term, postings)
      SELECT ${source.companyId}, ${source.id}, *
      FROM unnest(${rows.map(({ term }) => term)}::text[], ${rows.map(({ postings }) => postings)}::bytea[])`);
  }
}

/** Gives their ids, in order. One that has not changed keeps its row. */
async function replaceTexts({ id: sourceId, companyId }: Owner, passages: PreparedPassages['passages']) {
  const stored = await query<{ id: number; digest: string }>(
    sql`SELECT id, digest FROM knowledge_passages WHERE source_id = ${sourceId}`,
  );
  const earlier = new Map(stored.map(({ id, digest }) => [digest, id]));
  const placed = passages.map((passage, place) => ({ ...passage, place, id: earlier.get(passage.digest) }));
  const ids: number[] = [];
  for (const run of runsOf(placed, () => 1, PASSAGES_AT_A_TIME)) {
    const saved = await query<{ id: number; place: number }>(sql`
      INSERT INTO knowledge_passages (id, company_id, source_id, place, digest, text, url)
      SELECT coalesce(id, nextval('knowledge_passages_id_seq')), ${companyId}, ${sourceId}, place, digest, text, url
      FROM json_to_recordset(${JSON.stringify(run)}) AS given (id bigint, place integer, digest text, text text, url text)
      ON CONFLICT (id) DO UPDATE SET place = excluded.place, url = excluded.url
      RETURNING id, place`);
    for (const { id, place } of saved) ids[place] = id;
  }
  const gone = new Set(earlier.values()).difference(new Set(ids));
  await query(sql`DELETE FROM knowledge_passages WHERE id = ANY(${[...gone]})`);
  return ids;
}

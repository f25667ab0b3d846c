import { languages, type Language } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, query, sql, type Sql } from '../../infra/database/index.ts';
import { POSTING_BYTES } from '../passages/index.ts';
import { keywordsIn, respellingsOf, termsOf } from '../terms/index.ts';

// These bound what one search costs, however long the question.
const MOST_WORDS = 64;
const MOST_RESPELT = 4;
const MOST_POSTINGS = 200_000;

/** A word of the question, as the index has it. */
export interface Match {
  terms: string[];
  postings: Buffer;
  isRespelt: boolean;
}

export interface Base {
  actor: Actor;
  sources: Sql;
}

/** In the question's order. A word that no passage has is taken for a typo of the commonest one that is like it. */
export async function matchWords(base: Base, question: string): Promise<Match[]> {
  const words = [...new Set(keywordsIn(question))].slice(0, MOST_WORDS);
  if (words.length === 0) return [];
  const stemmed = await Promise.all(languages.map((language) => termsOf(words, language)));
  const counts = await countPassages(base, stemmed.flat());

  const found = new Map<string, Omit<Match, 'postings'> & { count: number }>();
  let respelt = 0;
  for (const [place, word] of words.entries()) {
    const terms = stemmed.map((all) => all[place] ?? '').filter((term) => counts.has(term));
    const count = terms.reduce((sum, term) => sum + (counts.get(term) ?? 0), 0);
    const others = count === 0 && respelt < MOST_RESPELT ? respellingsOf(word) : [];
    if (count > 0) found.set(terms.join(), { terms, count, isRespelt: false });
    if (others.length === 0) continue;
    respelt++;
    const [term, times = 0] = (await commonestOf(base, others)) ?? [];
    if (term && !found.has(term)) found.set(term, { terms: [term], count: times, isRespelt: true });
  }

  // The commonest words say the least, and are the first to go.
  let room = MOST_POSTINGS;
  const kept = [...found.values()]
    .toSorted((one, other) => one.count - other.count)
    .filter(({ count }, place) => (room -= count) >= 0 || place === 0);
  const postings = await readPostingsOf(
    base,
    kept.flatMap(({ terms }) => terms),
  );
  return [...found.values()]
    .filter((match) => kept.includes(match))
    .map((match) => ({
      ...match,
      postings: Buffer.concat(match.terms.flatMap((term) => postings.get(term) ?? [])),
    }));
}

const entriesOf = ({ actor, sources }: Base, terms: string[]) =>
  sql`knowledge_terms WHERE ${allOf(
    sql`company_id = ${actor.companyId} AND term = ANY(${terms})`,
    // Written so, it filters the index's rows and is never the start of the plan.
    sql`(source_id IN (SELECT id FROM knowledge_sources WHERE ${sources})) IS TRUE`,
  )}`;

async function countPassages(base: Base, terms: string[]): Promise<Map<string, number>> {
  const rows = await query<{ term: string; bytes: number }>(
    sql`SELECT term, sum(octet_length(postings)) AS bytes FROM ${entriesOf(base, terms)} GROUP BY term`,
  );
  return new Map(rows.map(({ term, bytes }) => [term, bytes / POSTING_BYTES]));
}

async function readPostingsOf(base: Base, terms: string[]): Promise<Map<string, Buffer>> {
  const rows = await query<{ term: string; postings: string }>(
    sql`SELECT term, encode(string_agg(postings, ''), 'hex') AS postings FROM ${entriesOf(base, terms)} GROUP BY term`,
  );
  return new Map(rows.map(({ term, postings }) => [term, Buffer.from(postings, 'hex')]));
}

async function commonestOf(base: Base, words: string[]): Promise<[string, number] | undefined> {
  const written = await query<{ language: Language }>(sql`
    SELECT language FROM unnest(${languages}::text[]) AS language
    WHERE (SELECT term FROM knowledge_terms WHERE company_id = ${base.actor.companyId} AND term > language ORDER BY term LIMIT 1) ^@ language`);
  const terms = await Promise.all(written.map(({ language }) => termsOf(words, language)));
  const counts = await countPassages(base, [...new Set(terms.flat())]);
  return [...counts].toSorted(([, one], [, other]) => other - one)[0];
}

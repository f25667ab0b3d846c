import { languages, type Language } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { amongTexts, prepared, query, sql, type Sql } from '../../infra/database/index.ts';
import { POSTING_BYTES } from '../passages/index.ts';
import { keywordsIn, respellingsOf, termsOf } from '../terms/index.ts';

// These bound what one search costs, however long the question.
const MOST_WORDS = 64;
const MOST_RESPELT = 4;
const MOST_POSTINGS = 250_000;

/** A word of the question, as the index has it. */
export interface Match {
  terms: string[];
  postings: Buffer;
  isRespelt: boolean;
}

export interface Base {
  actor: Actor;
  sources: Sql;
  /** Those that its passages are in. */
  languages: Language[];
}

/** In the question's order. A word that no passage has is taken for a typo of the commonest one that is like it. */
export async function matchWords(base: Base, question: string): Promise<Match[]> {
  const words = [...new Set(keywordsIn(question))].slice(0, MOST_WORDS);
  if (words.length === 0 || base.languages.length === 0) return [];
  const stemmed = await termsOf(words, ...base.languages);
  const found = await lookUp(base, stemmed);

  let respelt = 0;
  const matches = await Promise.all(
    words.map(async (word, place) => {
      const terms = stemmed.filter((term, at) => at % words.length === place && found.has(term));
      const postings = Buffer.concat(terms.flatMap((term) => found.get(term) ?? []));
      if (terms.length > 0) return { terms, postings, isRespelt: false };
      const others = respelt < MOST_RESPELT ? respellingsOf(word) : [];
      if (others.length === 0) return [];
      respelt++;
      const [commonest] = await lookUp(base, await termsOf(others, ...base.languages), 1);
      return commonest ? { terms: [commonest[0]], postings: commonest[1], isRespelt: true } : [];
    }),
  );
  return [...new Map(matches.flat().map((match) => [match.terms.join(), match])).values()];
}

/** The postings of the `most` commonest terms. Past the limit, the commonest come empty, since they say the least. */
async function lookUp(
  { actor, sources }: Base,
  terms: string[],
  most = terms.length,
): Promise<Map<string, Buffer>> {
  // With IS TRUE, the sources only filter the index's rows, and are never the start of the plan.
  const rows = await query<{ term: string; postings: string }>(
    prepared(sql`
      SELECT term, CASE WHEN sum(length(postings)) OVER (ORDER BY length(postings), term) <= ${MOST_POSTINGS * POSTING_BYTES}
        THEN encode(postings, 'base64') ELSE '' END AS postings
      FROM (
        SELECT term, string_agg(postings, '') AS postings FROM knowledge_terms
        WHERE company_id = ${actor.companyId} AND term ${amongTexts([...new Set(terms)])}
          AND (source_id IN (SELECT id FROM knowledge_sources WHERE ${sources})) IS TRUE
        GROUP BY term ORDER BY sum(length(postings)) DESC, term LIMIT (SELECT ${most}::integer)) AS found`),
  );
  return new Map(rows.map(({ term, postings }) => [term, Buffer.from(postings, 'base64')]));
}

export const languagesOf = ({ companyId }: Actor): Sql => sql`ARRAY(
  SELECT language FROM unnest((SELECT ${languages}::text[])) AS language
  WHERE (SELECT term FROM knowledge_terms WHERE company_id = ${companyId} AND term > language ORDER BY term LIMIT 1) ^@ language)`;

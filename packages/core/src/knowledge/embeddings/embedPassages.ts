import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { HOUR, log } from '../../infra/runtime/index.ts';
import { embed, embedderOf } from './embedders.ts';
import { usePgvectorIfOffered } from './pgvector.ts';

const AT_A_TIME = 32;

/** Gives a vector to each passage that has none of the company's model. What fails is left for the next round. */
export const embedPassages = defineJob<object>({
  kind: 'external',
  name: 'embedPassages',
  atOnce: 2,
  perCompany: 1,
  tries: 1,
  async run(actor, _payload, signal) {
    const { companyId } = actor;
    for (let after = 0; ;) {
      const embedder = await embedderOf(actor);
      if (!embedder || embedder.isShortOfTokens) return;
      const passages = await query<{ id: number; text: string }>(sql`
        SELECT passages.id, title || E'\n' || passages.text AS text
        FROM knowledge_passages AS passages JOIN knowledge_sources ON knowledge_sources.id = source_id
        WHERE passages.company_id = ${companyId} AND passages.id > ${after}
          AND NOT EXISTS (SELECT FROM knowledge_embeddings WHERE passage_id = passages.id AND model = ${embedder.model})
        ORDER BY passages.id LIMIT ${AT_A_TIME}`);
      if (passages.length === 0) return usePgvectorIfOffered();
      const texts = passages.map(({ text }) => text);
      const vectors = await embed(embedder, texts, signal).catch((err: unknown) => {
        signal.throwIfAborted();
        log.debug({ err, companyId }, 'Passages were left without embeddings');
      });
      if (!vectors) return;
      await query(sql`
        INSERT INTO knowledge_embeddings (company_id, passage_id, model, embedding)
        SELECT company_id, id, ${embedder.model}, embedding::real[]
        FROM unnest(${passages.map(({ id }) => id)}::bigint[], ${vectors}::text[]) AS given (id, embedding)
        JOIN knowledge_passages USING (id) FOR KEY SHARE OF knowledge_passages
        ON CONFLICT (passage_id) DO UPDATE SET model = excluded.model, embedding = excluded.embedding`);
      after = passages.at(-1)?.id ?? after;
    }
  },
});

/** Call it when there are new passages, or the company's embedder may have changed. */
export async function embedKnowledge(actor: Actor): Promise<void> {
  // One that is running may have looked already. One that is waiting is enough.
  const needed = await query(sql`
    SELECT FROM knowledge_sources WHERE company_id = ${actor.companyId} AND NOT EXISTS (
      SELECT FROM jobs WHERE company_id = ${actor.companyId} AND name = ${embedPassages.name} AND claimed_by IS NULL
      FOR KEY SHARE SKIP LOCKED)
    LIMIT 1`);
  if (needed.length > 0) await scheduleJob(actor, embedPassages, {});
}

export const catchUpEmbeddings = defineJob({
  kind: 'recurring',
  name: 'catchUpEmbeddings',
  every: HOUR,
  async run() {
    for (const actor of await query<Actor>(sql`SELECT DISTINCT company_id FROM knowledge_sources`))
      await embedKnowledge(actor);
  },
});

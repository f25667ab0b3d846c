import { knowledgeLimits } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { embedKnowledge } from '../embeddings/index.ts';
import { preparePassages, storePassages, type PreparedPassages, type SourcePage } from '../passages/index.ts';
import type { Source } from './Source.ts';

export async function prepareText(source: Source, pages: SourcePage[]): Promise<PreparedPassages> {
  const { botLanguage } = await readSettings(systemOf(source));
  return preparePassages(source.title, pages, botLanguage);
}

/** Makes these the passages that answer for a source, which the caller's transaction has locked. */
export async function saveText(source: Source, prepared: PreparedPassages): Promise<void> {
  const actor = systemOf(source);
  const { length: passageCount } = prepared.passages;
  const added = passageCount - source.passageCount;
  await assertRoomForPassages(actor, added);
  await storePassages(source, prepared);
  // Asked again, since the first time held no lock: storing takes seconds.
  await query(sql`SELECT pg_advisory_xact_lock(hashtext(${`balcao.knowledge.${actor.companyId}`}))`);
  await assertRoomForPassages(actor, added);
  await source.update({ status: 'ready', failure: null, passageCount, readAt: now() });
  await embedKnowledge(actor);
}

export async function assertRoomForPassages({ companyId }: Actor, added: number): Promise<void> {
  const { held } = await queryOne<{ held: number }>(
    sql`SELECT coalesce(sum(passage_count), 0) AS held FROM knowledge_sources WHERE company_id = ${companyId}`,
  );
  if (added > 0 && held + added > knowledgeLimits.passages)
    throw new AppError('ERR_KNOWLEDGE_FULL', { values: { limit: knowledgeLimits.passages } });
}

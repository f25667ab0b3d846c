import { clearAlerts, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, sql } from '../../infra/database/index.ts';
import type { BotAnswer, ResponderKind, ResponderRef } from '../engine/index.ts';

const subjectOf = (kind: ResponderKind) =>
  kind === 'prompt'
    ? (['promptFailing', 'prompts'] as const)
    : kind === 'billCopy'
      ? (['billCopyFailing', 'queues'] as const)
      : (['integrationFailing', 'integrations'] as const);

/** Agents read why a responder failed, but only an admin can mend it. */
export async function recordResponderHealth(
  { companyId }: Actor,
  { kind, id }: ResponderRef,
  { ending }: BotAnswer,
): Promise<void> {
  const [alert, table] = subjectOf(kind);
  const subject = { companyId, subjectId: id };
  if (!ending || !('failure' in ending)) return clearAlerts([alert], subject);
  // The cap has an alert of its own, and a stopped price is no fault of the server's.
  if (['ERR_AI_MONTHLY_CAP', 'ERR_AI_UNSOURCED_PRICE'].includes(ending.failure.code)) return;
  const [values] = await query<{ name: string }>(sql`SELECT name FROM ${identifier(table)} WHERE id = ${id}`);
  if (values) await raiseAlert(alert, { ...subject, values, failure: ending.failure });
}

import type { StoredFailure } from '@balcao/contracts';
import { raiseAlert } from '../../accounts/alerts/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { signedLinkTo } from '../../infra/files/index.ts';
import { ExternalError, ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, MINUTE, now, SECOND } from '../../infra/runtime/index.ts';
import { signatureHeaders } from './signature.ts';
import { Webhook } from './Webhook.ts';
import { webhookService } from './webhookService.ts';

interface Turn {
  id: number;
  /** The webhook's id. */
  lane: number;
  round: number;
  failures: number;
}

interface Outcome {
  error: StoredFailure | null;
  isGone?: boolean;
  retryAfter?: number;
}

/** As the Standard Webhooks specification suggests: ten attempts in about three days. */
const PAUSES = [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)];
const PATIENCE = 3 * DAY;
const ATTEMPTS_KEPT = 30;

/** Makes one attempt, and schedules the next itself. `tries` is only for faults of our own. */
export const deliverWebhook = defineJob<Turn>({
  kind: 'external',
  name: 'deliverWebhook',
  atOnce: 240,
  // Room for each of a company's ten.
  perCompany: 80,
  perLane: 8,
  tries: 35,
  async run(actor, turn, signal) {
    const [delivery] = await query<{ webhookId: number; messageId: string; event: object }>(
      sql`SELECT webhook_id, message_id, event FROM webhook_deliveries WHERE ${isCurrent(turn)}`,
    );
    const webhook = delivery && (await Webhook.findByPk(delivery.webhookId));
    if (!delivery || !webhook) return;
    if (!webhook.active) {
      await query(
        sql`UPDATE webhook_deliveries SET status = 'failed', next_attempt_at = NULL WHERE ${isCurrent(turn)}`,
      );
      return;
    }
    const at = now();
    const outcome = await post(webhook, delivery.messageId, withSignedLinks(delivery.event), signal);
    await transaction(async () => {
      await noteAttempt(actor, turn, at, outcome);
      await recordResponderHealth(webhook, outcome);
    });
  },
});

const isCurrent = ({ id, round }: Turn) => sql`id = ${id} AND round = ${round} AND status = 'pending'`;

/** Signed as it leaves, so that a replay's links work too. */
const withSignedLinks = (event: object): string =>
  JSON.stringify(event, (name, value: unknown) =>
    typeof value === 'string' && /^media(Fallback)?Url$/.test(name) ? signedLinkTo(value) : value,
  );

async function post(webhook: Webhook, id: string, body: string, signal: AbortSignal): Promise<Outcome> {
  try {
    const { ok, status, headers } = await guardedFetch({ timeLimit: 15 * SECOND })(webhook.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...signatureHeaders(webhook, id, body) },
      body,
      redirect: 'manual',
      signal,
    });
    if (ok) return { error: null };
    const refusal = new ExternalRefusal(new URL(webhook.url).host, { status, body: undefined });
    const asked = headers.get('retry-after') ?? '';
    const retryAfter = /^\d+$/.test(asked) ? Number(asked) * SECOND : Date.parse(asked) - now().getTime();
    return { error: refusal.toStored(), isGone: status === 410, retryAfter: Math.min(retryAfter || 0, DAY) };
  } catch (error) {
    if (error instanceof ExternalError) return { error: error.toStored() };
    throw error;
  }
}

async function noteAttempt(actor: Actor, turn: Turn, at: Date, { error, isGone, retryAfter = 0 }: Outcome) {
  const pause = error && !isGone ? PAUSES[turn.failures] : undefined;
  // The jitter keeps a backlog from coming back all in one second.
  const next = pause === undefined ? null : fromNow(Math.max(pause * (1 + Math.random() / 10), retryAfter));
  const attempt = JSON.stringify({ at, error, milliseconds: now().getTime() - at.getTime() });
  const noted = await query(sql`
    UPDATE webhook_deliveries
    SET status = ${error ? (next ? 'pending' : 'failed') : 'delivered'}, next_attempt_at = ${next}, round = round + 1,
      attempts = (attempts - ${-ATTEMPTS_KEPT}::integer) || ${attempt}::jsonb
    WHERE ${isCurrent(turn)} RETURNING id`);
  const following = { ...turn, round: turn.round + 1, failures: turn.failures + 1 };
  if (next && noted.length > 0) await scheduleJob(actor, deliverWebhook, following, next);
}

/** An endpoint that says it is gone, or has failed for days on end, is turned off. */
async function recordResponderHealth(webhook: Webhook, { error, isGone }: Outcome): Promise<void> {
  const failingSince = error ? (webhook.failingSince ?? now()) : null;
  const stoppedBecause = isGone
    ? 'gone'
    : failingSince && failingSince < fromNow(-PATIENCE)
      ? 'failing'
      : null;
  if (!stoppedBecause && failingSince === webhook.failingSince) return;
  const [changed] = await Webhook.update(
    { failingSince, stoppedBecause, active: !stoppedBecause },
    { where: { id: webhook.id, url: webhook.url, active: true } },
  );
  if (changed === 0) return;
  await webhookService.announce(webhook, webhook.id);
  if (stoppedBecause)
    await raiseAlert('webhookStopped', {
      companyId: webhook.companyId,
      subjectId: webhook.id,
      values: { host: new URL(webhook.url).host },
      failure: error ?? undefined,
    });
}

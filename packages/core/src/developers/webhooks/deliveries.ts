import { familyOf, RESOURCE_PAGE_SIZE, type EventName, type webhookDelivery } from '@balcao/contracts';
import type { z } from 'zod';
import type { Contact, ContactMerge } from '../../contacts/records/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { allOf, batchCachedQuery, query, sql, transaction, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJobs } from '../../infra/jobs/index.ts';
import { DAY, fromNow, HOUR, now } from '../../infra/runtime/index.ts';
import { deliverWebhook } from './deliverWebhook.ts';
import { webhookService } from './webhookService.ts';

type Delivery = z.input<typeof webhookDelivery> & { round: number };

interface Event {
  data: object;
  timestamp?: Date;
  contactIds?: number[];
}

const KEPT_FOR = 30 * DAY;

const columns = sql`id, webhook_id, message_id, type, status, round, attempts, next_attempt_at, created_at`;

/** Stored in the caller's transaction, so that no crash loses it. `describe` runs only if somebody listens. */
export async function queueDeliveries(
  { companyId }: { companyId: number },
  type: EventName,
  describe: () => Event | Promise<Event>,
): Promise<void> {
  const listeners = await batchCachedQuery<{ id: number }>(
    `webhooks ${companyId} ${type}`,
    sql`
    SELECT id FROM webhooks WHERE company_id = ${companyId} AND active AND topics && ${[type, familyOf(type) ?? type]}::text[]
      AND EXISTS (
        SELECT FROM companies JOIN plans ON plans.id = plan_id
        WHERE companies.id = company_id AND companies.active AND use_external_api)`,
  );
  if (listeners.length > 0) await addDeliveries({ companyId }, listeners, type, await describe());
}

async function addDeliveries(
  actor: Actor,
  webhooks: { id: number }[],
  type: string,
  { data, timestamp = now(), contactIds = [] }: Event,
) {
  const event = JSON.stringify({ type, timestamp, data });
  const added = await query<Delivery>(sql`
    INSERT INTO webhook_deliveries (company_id, webhook_id, type, event, contact_ids, next_attempt_at, created_at)
    SELECT ${actor.companyId}, unnest(${webhooks.map(({ id }) => id)}::bigint[]), ${type}, ${event}, ${contactIds}, ${now()}, ${now()}
    RETURNING ${columns}`);
  return dispatch(actor, added);
}

async function dispatch(actor: Actor, deliveries: Delivery[]): Promise<Delivery[]> {
  const payloads = deliveries.map(({ id, webhookId, round }) => ({
    id,
    lane: webhookId,
    round,
    failures: 0,
  }));
  await scheduleJobs(systemOf(actor), deliverWebhook, payloads);
  return deliveries;
}

async function findActive(actor: Actor, webhookId: number) {
  const webhook = await webhookService.find(actor, webhookId);
  if (!webhook.active) throw new AppError('ERR_WEBHOOK_OFF');
  return webhook;
}

export const testWebhook = (actor: Actor, id: number) =>
  transaction(async () => {
    const [delivery] = await addDeliveries(actor, [await findActive(actor, id)], 'webhook.test', {
      data: {},
    });
    return delivery as Delivery;
  });

const replayWhere = (actor: Actor, webhookId: number, condition: Sql) =>
  transaction(async () => {
    await findActive(actor, webhookId);
    const replayed = await query<Delivery>(sql`
      UPDATE webhook_deliveries SET status = 'pending', round = round + 1, next_attempt_at = ${now()}
      WHERE webhook_id = ${webhookId} AND ${condition} RETURNING ${columns}`);
    return dispatch(
      actor,
      replayed.toSorted((a, b) => a.id - b.id),
    );
  });

export async function replayDelivery(actor: Actor, id: number): Promise<Delivery> {
  const delivery = await showDelivery(actor, id);
  return (await replayWhere(actor, delivery.webhookId, sql`id = ${id}`))[0] ?? delivery;
}

export const replayFailedDeliveries = async (actor: Actor, webhookId: number) => ({
  count: (await replayWhere(actor, webhookId, sql`status = 'failed'`)).length,
});

export async function showDelivery({ companyId }: Actor, id: number) {
  const [delivery] = await query<Delivery & { body: string }>(
    sql`SELECT ${columns}, event::text AS body FROM webhook_deliveries WHERE company_id = ${companyId} AND id = ${id}`,
  );
  if (!delivery) throw new AppError('ERR_NO_DELIVERY_FOUND');
  return delivery;
}

export async function listDeliveries(
  actor: Actor,
  { webhookId, status, pageNumber }: { webhookId: number; status?: string; pageNumber: number },
) {
  await webhookService.find(actor, webhookId);
  const found = await query<Delivery>(sql`
    SELECT ${columns} FROM webhook_deliveries WHERE ${allOf(sql`webhook_id = ${webhookId}`, !!status && sql`status = ${status}`)}
    ORDER BY id DESC LIMIT ${RESOURCE_PAGE_SIZE + 1} OFFSET ${(pageNumber - 1) * RESOURCE_PAGE_SIZE}`);
  return { records: found.slice(0, RESOURCE_PAGE_SIZE), hasMore: found.length > RESOURCE_PAGE_SIZE };
}

const tellingOf = ({ companyId, id }: Contact): Sql =>
  sql`webhook_id IN (SELECT id FROM webhooks WHERE company_id = ${companyId}) AND ${id} = ANY(contact_ids)`;

export async function eraseDeliveriesOf(contact: Contact): Promise<void> {
  await query(sql`DELETE FROM webhook_deliveries WHERE ${tellingOf(contact)}`);
}

export async function mergeDeliveriesOf({ kept, absorbed }: ContactMerge): Promise<void> {
  await query(
    sql`UPDATE webhook_deliveries SET contact_ids = contact_ids || ${kept.id}::bigint WHERE ${tellingOf(absorbed)}`,
  );
}

export const pruneDeliveries = defineJob({
  kind: 'recurring',
  name: 'pruneDeliveries',
  every: HOUR,
  async run() {
    await query(sql`DELETE FROM webhook_deliveries WHERE created_at < ${fromNow(-KEPT_FOR)}`);
  },
});

import {
  canSeeTicket,
  isAlertedBy,
  type Language,
  type PushAddress,
  type Translated,
} from '@balcao/contracts';
import { actorOfSession } from '../auth/index.ts';
import { query, sql, steadyQuery } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { scheduleJob, type OutsideJob } from '../jobs/index.ts';
import { gistOf, readMessage, type MessageChange } from '../messages/index.ts';
import { outsideFetch } from '../outgoing/index.ts';
import { config, log } from '../runtime/index.ts';
import { unseal } from '../secrets/index.ts';
import { viewTicket, type TicketView } from '../tickets/index.ts';
import { pushKeys } from './subscriptions.ts';

/** How long a push service keeps it for a phone that is off. */
const KEPT_SECONDS = 3600;
const NO_LONGER_SUBSCRIBED = [404, 410];
const wordless: Translated = { pt: 'Nova mensagem', en: 'New message', es: 'Nuevo mensaje' };

interface Subscription {
  sessionId: string;
  endpoint: string;
  sealedKeys: Buffer;
  language: Language;
}

export async function planPush({ action, message, ticket }: MessageChange): Promise<void> {
  if (action !== 'create' || message.fromMe) return;
  const { companyId } = ticket;
  const any = sql`SELECT FROM push_subscriptions WHERE company_id = ${companyId} LIMIT 1`;
  if ((await steadyQuery(`push ${companyId}`, any)).length > 0)
    await scheduleJob({ companyId }, pushMessage, { messageId: message.id });
}

/** A push that fails is not tried again: the message is in the inbox all the same. */
export const pushMessage: OutsideJob<{ messageId: number }> = {
  name: 'pushMessage',
  atOnce: 8,
  perCompany: 4,
  tries: 1,
  async perform({ companyId }, { messageId }, signal) {
    const message = await readMessage(messageId);
    if (!message) return;
    const ticket = await viewTicket(message.ticketId);
    const { name, number } = ticket.contact;
    const subscriptions = await query<Subscription>(
      sql`SELECT * FROM push_subscriptions WHERE company_id = ${companyId}`,
    );
    const pushes = [];
    for (const subscription of subscriptions) {
      if (!(await isConcerned(subscription, ticket))) continue;
      const body = gistOf(message) || wordless[subscription.language];
      const sending = push(subscription, { title: name || number, body, uuid: ticket.uuid }, signal);
      pushes.push(sending.catch((err: unknown) => log.warn({ err }, 'A push was not sent')));
    }
    await Promise.all(pushes);
  },
};

async function isConcerned({ sessionId }: Subscription, ticket: TicketView): Promise<boolean> {
  try {
    const actor = await actorOfSession(sessionId);
    return !actor.lapsedOn && canSeeTicket(actor, ticket) && isAlertedBy(ticket, actor.userId);
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

async function push({ sessionId, endpoint, sealedKeys }: Subscription, notice: object, signal: AbortSignal) {
  // Loaded on demand, since an install without HTTPS never pushes.
  const { generateRequestDetails } = await import('web-push');
  const { PUBLIC_URL } = config();
  const subject = PUBLIC_URL?.startsWith('https:') ? PUBLIC_URL : 'mailto:admin@example.com';
  const keys = JSON.parse(unseal(sealedKeys).toString()) as PushAddress['keys'];
  const { headers, body } = generateRequestDetails({ endpoint, keys }, JSON.stringify(notice), {
    vapidDetails: { subject, ...pushKeys() },
    TTL: KEPT_SECONDS,
    urgency: 'high',
  });
  const { 'Content-Length': _length, ...rest } = headers as Record<string, string>;
  const request = {
    method: 'POST',
    headers: rest,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal,
  } as const;
  const { ok, status } = await outsideFetch()(endpoint, request);
  if (NO_LONGER_SUBSCRIBED.includes(status))
    await query(
      sql`DELETE FROM push_subscriptions WHERE session_id = ${sessionId} AND endpoint = ${endpoint}`,
    );
  else if (!ok) throw new Error(`The push service answered ${status}`);
}

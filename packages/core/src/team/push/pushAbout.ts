import { canSeeTicket, type Language, type PushAddress } from '@balcao/contracts';
import { actorOfSession } from '../../accounts/auth/index.ts';
import type { TicketView } from '../../inbox/tickets/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { guardedFetch } from '../../infra/http/index.ts';
import { config, log } from '../../infra/runtime/index.ts';
import { unseal } from '../../infra/secrets/index.ts';
import { pushKeys } from './subscriptions.ts';

/** How long a push service keeps it for a phone that is off. */
const KEPT_SECONDS = 3600;
const NO_LONGER_SUBSCRIBED = [404, 410];

interface Subscription {
  sessionId: string;
  endpoint: string;
  sealedKeys: Buffer;
  language: Language;
}

/** Pushes to each user who sees the ticket and for whom `bodyFor` has something. One that fails is not tried again. */
export async function pushAbout(
  ticket: TicketView,
  bodyFor: (userId: number, language: Language) => string | false,
  signal: AbortSignal,
): Promise<void> {
  const { name, number } = ticket.contact;
  const subscriptions = await query<Subscription>(
    sql`SELECT * FROM push_subscriptions WHERE company_id = ${ticket.companyId}`,
  );
  const pushes = [];
  for (const subscription of subscriptions) {
    const userId = await viewerBehind(subscription, ticket);
    const body = userId && bodyFor(userId, subscription.language);
    if (!body) continue;
    const sending = push(subscription, { title: name || number, body, uuid: ticket.uuid }, signal);
    pushes.push(sending.catch((err: unknown) => log.warn({ err }, 'A push was not sent')));
  }
  await Promise.all(pushes);
}

async function viewerBehind({ sessionId }: Subscription, ticket: TicketView): Promise<number | undefined> {
  try {
    const actor = await actorOfSession(sessionId);
    return !actor.lapsedOn && canSeeTicket(actor, ticket) ? actor.userId : undefined;
  } catch (error) {
    if (error instanceof AppError) return undefined;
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
  const { ok, status } = await guardedFetch()(endpoint, request);
  if (NO_LONGER_SUBSCRIBED.includes(status))
    await query(
      sql`DELETE FROM push_subscriptions WHERE session_id = ${sessionId} AND endpoint = ${endpoint}`,
    );
  else if (!ok) throw new Error(`The push service answered ${status}`);
}

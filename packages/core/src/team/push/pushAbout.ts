import { canSeeTicket, type Language, type PushAddress } from '@balcao/contracts';
import { actorOfSession } from '../../accounts/auth/index.ts';
import type { TicketView } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, Sql } from '../../infra/database/index.ts';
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

/** Pushes to each user who sees the ticket and for whom `bodyFor` has something. */
export function pushAbout(
  ticket: TicketView,
  bodyFor: (userId: number, language: Language) => string | false,
  signal: AbortSignal,
): Promise<void> {
  const { name, number } = ticket.contact;
  const noticeFor = (user: UserActor, language: Language) => {
    const body = canSeeTicket(user, ticket) && bodyFor(user.userId, language);
    return body ? { title: name || number, body, uuid: ticket.uuid } : undefined;
  };
  return pushTo(sql`company_id = ${ticket.companyId}`, noticeFor, signal);
}

/** Pushes to those of these subscriptions for which there is a notice. One that fails is not tried again. */
export async function pushTo(
  among: Sql,
  noticeFor: (user: UserActor, language: Language) => object | undefined | Promise<object | undefined>,
  signal: AbortSignal,
): Promise<void> {
  const pushes = [];
  for (const subscription of await query<Subscription>(
    sql`SELECT * FROM push_subscriptions WHERE ${among}`,
  )) {
    const user = await userBehind(subscription);
    const notice = user && (await noticeFor(user, subscription.language));
    if (!notice) continue;
    const sending = push(subscription, notice, signal);
    pushes.push(sending.catch((err: unknown) => log.warn({ err }, 'A push was not sent')));
  }
  await Promise.all(pushes);
}

/** Nobody, once its session is no longer good for work. */
async function userBehind({ sessionId }: Subscription): Promise<UserActor | undefined> {
  try {
    const actor = await actorOfSession(sessionId);
    return actor.lapsedOn || actor.needsTwoStep ? undefined : actor;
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

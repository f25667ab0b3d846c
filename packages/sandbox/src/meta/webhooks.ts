// How Meta calls an app, for WhatsApp, Instagram and Messenger alike.

import { createHmac } from 'node:crypto';
import { CallError } from '../whatsapp/CallError.ts';

export const BATCH = 100;
const RETRY_MS = 500;
const TIME_LIMIT_MS = 10_000;

const call = (url: string, request?: RequestInit) =>
  fetch(url, { ...request, redirect: 'manual', signal: AbortSignal.timeout(TIME_LIMIT_MS) })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => undefined);

/** Like Meta, it writes all beyond ASCII as escapes, so that a signature checked over parsed JSON fails. */
export function signedWebhook(appSecret: string, content: unknown) {
  const body = JSON.stringify(content).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const signature = `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`;
  return { body, headers: { 'Content-Type': 'application/json', 'X-Hub-Signature-256': signature } };
}

export async function shakeHands(url: string, verifyToken: string) {
  const challenge = String(Date.now());
  const query = new URLSearchParams({
    'hub.mode': 'subscribe',
    'hub.verify_token': verifyToken,
    'hub.challenge': challenge,
  });
  const answer = await call(`${url}?${query.toString()}`);
  if (answer?.text !== challenge)
    throw new CallError(
      422,
      `The address answered ${answer?.status ?? 'nothing'}, and not with the challenge`,
    );
}

export interface Delivery {
  url: string;
  appSecret: string;
  content: object;
  onDelivered(): unknown;
}

/** Delivers each account's batches in turn, and again after a refusal. Call `look` when there may be more. */
export function deliverWebhooks<Account>(
  accounts: () => [id: string, Account][],
  nextOf: (account: Account) => Promise<Delivery | undefined> | Delivery | undefined,
) {
  const busy = new Set<string>();

  async function deliver(account: Account): Promise<boolean> {
    const next = await nextOf(account);
    const answer =
      next && (await call(next.url, { method: 'POST', ...signedWebhook(next.appSecret, next.content) }));
    if (answer?.status === 200) await next?.onDelivered();
    return answer?.status === 200;
  }

  function look() {
    for (const [id, account] of accounts()) {
      if (busy.has(id)) continue;
      busy.add(id);
      void deliver(account)
        .catch(() => false)
        .then((hasDelivered) => {
          busy.delete(id);
          if (hasDelivered) look();
        });
    }
  }

  const timer = setInterval(look, RETRY_MS).unref();
  return { look, stop: () => clearInterval(timer) };
}

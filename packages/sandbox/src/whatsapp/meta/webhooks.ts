import { createHmac, randomUUID } from 'node:crypto';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import type { World } from '../state/world.ts';
import { accountOf, credentialsOf, officialNumber, saveAccount } from './accounts.ts';
import type { MetaAccount } from './records.ts';

const BATCH = 100;
const RETRY_MS = 500;
const TIME_LIMIT_MS = 10_000;

/** Queues a change about a number, until the app's webhook has answered 200 to it. */
export function notify(world: World, number: string, value: object, field = 'messages') {
  const metadata = {
    display_phone_number: number,
    phone_number_id: officialNumber(world, number).phoneNumberId,
  };
  notifyAccount(world, accountOf(world, number), field, {
    messaging_product: 'whatsapp',
    metadata,
    ...value,
  });
}

function notifyAccount(world: World, { businessAccountId }: MetaAccount, field: string, value: object) {
  const key = randomUUID();
  world.metaChanges(businessAccountId).set(key, { key, field, value });
  world.announceChange();
}

/** Meta's handshake, after which it delivers to that address. */
export async function setWebhook(world: World, { number, url, verifyToken }: Call<'webhook'>) {
  officialNumber(world, number);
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
  await world.store.transaction(() => {
    saveAccount(world, { ...accountOf(world, number), webhookUrl: url });
    world.announceChange();
  });
  return credentialsOf(world, number);
}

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

/** Delivers whatever is queued, in batches, and again after a refusal. Gives the way to stop. */
export function keepDelivering(world: World) {
  const busy = new Set<string>();

  const isHeld = ({ businessAccountId }: MetaAccount) =>
    world.officialNumbers
      .all()
      .some(
        (each) => each.businessAccountId === businessAccountId && world.faults.get(each.number)?.holdWebhooks,
      );

  async function deliver(account: MetaAccount): Promise<boolean> {
    const { businessAccountId: id, appSecret, webhookUrl, isSubscribed } = account;
    const queue = world.metaChanges(id);
    if (!webhookUrl || !isSubscribed || queue.count() === 0) return false;
    // In a transaction of its own, so that it sees only what is committed.
    const batch = await world.store.transaction(() => (isHeld(account) ? [] : queue.first(BATCH)));
    if (batch.length === 0) return false;
    const entry = batch.map(({ field, value }) => ({ id, changes: [{ field, value }] }));
    const answer = await call(webhookUrl, {
      method: 'POST',
      ...signedWebhook(appSecret, { object: 'whatsapp_business_account', entry }),
    });
    if (answer?.status !== 200) return false;
    await world.store.transaction(() => batch.forEach(({ key }) => queue.delete(key)));
    return true;
  }

  function look() {
    for (const account of world.store.isClosed() ? [] : world.metaAccounts.all()) {
      if (busy.has(account.businessAccountId)) continue;
      busy.add(account.businessAccountId);
      void deliver(account)
        .catch(() => false)
        .then((hasDelivered) => {
          busy.delete(account.businessAccountId);
          if (hasDelivered) look();
        });
    }
  }

  world.events.on('change', look);
  const timer = setInterval(look, RETRY_MS).unref();
  return () => clearInterval(timer);
}

/** Adds templates to a number's account, in place of any with the same name and language. */
export function saveTemplates(world: World, { number, templates }: Call<'templates'>) {
  const account = accountOf(world, number);
  const kept = account.templates.filter(
    (old) => !templates.some(({ name, language }) => name === old.name && language === old.language),
  );
  saveAccount(world, { ...account, templates: [...kept, ...templates] });
  for (const { name, language, status } of templates) {
    const change = { event: status, message_template_name: name, message_template_language: language };
    notifyAccount(world, account, 'message_template_status_update', change);
  }
}

import { randomUUID } from 'node:crypto';
import { BATCH, deliverWebhooks, shakeHands, type Delivery } from '../../meta/webhooks.ts';
import type { Call } from '../calls.ts';
import type { World } from '../state/world.ts';
import { accountOf, credentialsOf, officialNumber, saveAccount } from './accounts.ts';
import type { MetaAccount } from './records.ts';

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
  await shakeHands(url, verifyToken);
  await world.store.transaction(() => {
    saveAccount(world, { ...accountOf(world, number), webhookUrl: url });
    world.announceChange();
  });
  return credentialsOf(world, number);
}

/** Delivers whatever is queued, in batches, and again after a refusal. Gives the way to stop. */
export function keepDelivering(world: World) {
  const isHeld = ({ businessAccountId }: MetaAccount) =>
    world.officialNumbers
      .all()
      .some(
        (each) => each.businessAccountId === businessAccountId && world.faults.get(each.number)?.holdWebhooks,
      );

  async function nextOf(account: MetaAccount): Promise<Delivery | undefined> {
    const { businessAccountId: id, appSecret, webhookUrl: url, isSubscribed } = account;
    const queue = world.metaChanges(id);
    if (!url || !isSubscribed || queue.count() === 0) return undefined;
    // In a transaction of its own, so that it sees only what is committed.
    const batch = await world.store.transaction(() => (isHeld(account) ? [] : queue.first(BATCH)));
    if (batch.length === 0) return undefined;

    const entry = batch.map(({ field, value }) => ({ id, changes: [{ field, value }] }));
    return {
      url,
      appSecret,
      content: { object: 'whatsapp_business_account', entry },
      onDelivered: () => world.store.transaction(() => batch.forEach(({ key }) => queue.delete(key))),
    };
  }

  const { look, stop } = deliverWebhooks(
    () =>
      world.store.isClosed() ? [] : world.metaAccounts.all().map((each) => [each.businessAccountId, each]),
    nextOf,
  );
  world.events.on('change', look);
  return stop;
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

import { webhooks } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { room } from '../live/index.ts';
import { defineResource, narrowed } from '../resources/index.ts';
import { DAY, fromNow } from '../runtime/index.ts';
import { newSealedSecret, secretOf } from './signature.ts';
import { Webhook } from './Webhook.ts';

/** Each one adds two rows to the transaction of every message. */
const MOST_ACTIVE = 10;

export const webhookService = defineResource({
  contract: webhooks,
  model: Webhook,
  notFound: 'ERR_NO_WEBHOOK_FOUND',
  searchIn: ['url'],
  order: sql`id`,
  views: (webhook) => [
    { rooms: [room.admins], record: { ...narrowed(webhooks.record, webhook), secret: secretOf(webhook) } },
  ],

  async save({ companyId }, webhook, changes) {
    if (webhook.isNewRecord) webhook.sealedSecret = newSealedSecret();
    webhook.set(changes);
    if (webhook.changed('url') || webhook.changed('active'))
      webhook.set({ failingSince: null, stoppedBecause: null });
    await webhook.save();
    if ((await Webhook.count({ where: { companyId, active: true } })) > MOST_ACTIVE)
      throw new AppError('ERR_TOO_MANY_WEBHOOKS', { values: { limit: MOST_ACTIVE } });
  },

  remove: (_actor, webhook) => webhook.destroy(),
});

export const rotateWebhookSecret = (actor: UserActor, id: number) =>
  administering(actor, async () => {
    const webhook = await webhookService.find(actor, id);
    await webhook.update({
      sealedSecret: newSealedSecret(),
      sealedFormerSecret: webhook.sealedSecret,
      formerSecretUntil: fromNow(DAY),
    });
    return webhookService.present(actor, await webhookService.announce(actor, id));
  });

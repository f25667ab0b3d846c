import { webhooks } from '@balcao/contracts';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource, narrowed } from '../../accounts/crud/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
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
    {
      rooms: [room.holders('api.manage')],
      record: { ...narrowed(webhooks.record, webhook), secret: secretOf(webhook) },
    },
  ],

  async save({ companyId }, webhook, changes) {
    if (webhook.isNewRecord) webhook.sealedSecret = newSealedSecret();
    webhook.set(changes);
    if (webhook.changed('url') || webhook.changed('active'))
      webhook.set({ failingSince: null, stoppedBecause: null });
    await webhook.save();
    if (!webhook.stoppedBecause) await clearAlerts(['webhookStopped'], { companyId, subjectId: webhook.id });
    if ((await Webhook.count({ where: { companyId, active: true } })) > MOST_ACTIVE)
      throw new AppError('ERR_TOO_MANY_WEBHOOKS', { values: { limit: MOST_ACTIVE } });
  },

  async remove({ companyId }, webhook) {
    await clearAlerts(['webhookStopped'], { companyId, subjectId: webhook.id });
    await webhook.destroy();
  },
});

export const rotateWebhookSecret = (actor: UserActor, id: number) =>
  withCompanyLock(actor, async () => {
    const webhook = await webhookService.find(actor, id);
    await webhook.update({
      sealedSecret: newSealedSecret(),
      sealedFormerSecret: webhook.sealedSecret,
      formerSecretUntil: fromNow(DAY),
    });
    return webhookService.present(actor, await webhookService.announce(actor, id));
  });

import { recordMarketingChoice } from '../../channels/connections/index.ts';
import { scheduleTemplateSync } from '../../channels/templates/index.ts';
import type { MessageChange } from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** Some of Meta's refusals tell of a change whose own webhook never came. */
export async function applyMetaRefusal({ message, ticket }: MessageChange): Promise<void> {
  const { whatsappId: connectionId, contactId } = ticket;
  if (connectionId === null) return;
  if (message.failure === 'ERR_TEMPLATE_UNAVAILABLE') await scheduleTemplateSync(connectionId);
  if (message.failure === 'ERR_CLOUD_OPTED_OUT')
    await recordMarketingChoice(systemOf(ticket), { connectionId, contactId }, false, now());
}

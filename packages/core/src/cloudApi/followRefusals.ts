import { noteMarketingChoice, planTemplateSync } from '../channels/index.ts';
import type { MessageChange } from '../messages/index.ts';
import { now } from '../runtime/index.ts';

/** Some of Meta's refusals tell of a change whose own webhook never came. */
export async function followRefusal({ message, ticket, isAckChanged }: MessageChange): Promise<void> {
  const { whatsappId: connectionId, contactId } = ticket;
  if (!isAckChanged || connectionId === null) return;
  if (message.failure === 'ERR_TEMPLATE_UNAVAILABLE') await planTemplateSync(connectionId);
  if (message.failure === 'ERR_CLOUD_OPTED_OUT')
    await noteMarketingChoice({ connectionId, contactId }, false, now());
}

import type { UserActor } from '../access/index.ts';
import { readSendingRights, type SendingRights } from '../channels/index.ts';
import { AppError } from '../errors/index.ts';
import { showTicket } from '../tickets/index.ts';

export async function showReplyWindow(actor: UserActor, id: number): Promise<SendingRights> {
  const { whatsappId, contactId } = await showTicket(actor, { id });
  if (whatsappId === null) throw new AppError('ERR_WAPP_DELETED');
  return readSendingRights({ connectionId: whatsappId, contactId });
}

import { readSendingRights, type SendingRights } from '../../channels/connections/index.ts';
import { showTicket } from '../../inbox/tickets/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';

export async function showReplyWindow(actor: UserActor, id: number): Promise<SendingRights> {
  const { whatsappId, contactId } = await showTicket(actor, { id });
  if (whatsappId === null) throw new AppError('ERR_WAPP_DELETED');
  return readSendingRights({ connectionId: whatsappId, contactId });
}

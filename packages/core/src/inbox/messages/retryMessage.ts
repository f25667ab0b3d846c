import { Ack, isMediaGone } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { downloadMedia } from './downloadMedia.ts';
import { lockVisibleMessage } from './findMessages.ts';
import { viewMessage, type MessageView } from './messageView.ts';
import { enqueue } from './outbox.ts';
import { saveMessage } from './saveMessage.ts';

/** Does again what failed. Where the channel allows, a message goes under the same id as before, so that it cannot arrive twice. */
export const retryMessage = (actor: UserActor, id: number): Promise<MessageView> =>
  transaction(async () => {
    const { message, ticket } = await lockVisibleMessage(actor, id);
    const { sentWith } = message.details;
    if (message.ack === Ack.failed && sentWith)
      return retryMessage(actor, sentWith).then(() => viewMessage(id));
    if (message.ack === Ack.failed) {
      await enqueue(ticket, id, 'agent');
      return saveMessage(message, { ack: Ack.pending, failure: null, connectionId: ticket.connectionId });
    }
    const lacksMedia = message.details.media !== undefined && message.fileId === null;
    if (isMediaGone(message.failure)) throw new AppError(message.failure);
    if (lacksMedia && message.failure) {
      if (message.connectionId === null) throw new AppError('ERR_WAPP_DELETED');
      await scheduleConnectionJob(message.connectionId, downloadMedia, { messageId: id });
      return saveMessage(message, { failure: null });
    }
    if (lacksMedia || message.ack === Ack.pending) return viewMessage(id);
    throw new AppError('ERR_MESSAGE_NOT_FAILED');
  });

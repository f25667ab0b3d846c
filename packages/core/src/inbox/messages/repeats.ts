import { hash } from 'node:crypto';
import { AppError } from '../../infra/errors/index.ts';
import { Message } from './Message.ts';
import { viewMessage, type MessageView } from './messageView.ts';

/** Stored with a message, so that a client may safely ask for it again. */
export type ClientMark = Partial<Pick<Message, 'clientId' | 'clientDigest'>>;

export const markOf = (clientId: string | undefined, request: unknown): ClientMark =>
  clientId ? { clientId, clientDigest: hash('sha256', JSON.stringify(request), 'base64url') } : {};

/** What an earlier call with this id sent. If that call asked for something else, this one is refused. */
export async function findRepeated(
  ticketId: number,
  { clientId, clientDigest }: ClientMark,
): Promise<MessageView | undefined> {
  const earlier = clientId && (await Message.findOne({ where: { ticketId, clientId } }));
  if (!earlier) return undefined;
  if ((earlier.clientDigest ?? clientDigest) !== clientDigest) throw new AppError('ERR_CLIENT_ID_REUSED');
  return viewMessage(earlier.id);
}

import { MOST_VISITOR_FILE_BYTES, type VisitedPage } from '@balcao/contracts';
import type { MessageContent } from '../../channels/transport/index.ts';
import {
  attachmentOf,
  attachMedia,
  receiveMessage,
  viewMessage,
  type MessageView,
} from '../../inbox/messages/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { queryOne, sql, storable, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fileTooLarge, storeFile, type FileLabel, type StoredFile } from '../../infra/files/index.ts';
import { now } from '../../infra/runtime/index.ts';
import {
  accountOfVisitor,
  assertRoomForVisitors,
  isAnonymous,
  lockVisitor,
  spendAsVisitor,
  USER_PREFIX,
  visitorMessageIdOf,
  type Visitor,
} from '../visitors/index.ts';
import { pageDetailsOf } from './pageDetails.ts';
import { presentToVisitor, type ShownMessage } from './presentMessage.ts';
import { hasVisitorWritten } from './readConversation.ts';

interface Draft {
  clientId: string;
  page?: VisitedPage;
}

export async function sendTextAsVisitor(
  visitor: Visitor,
  draft: Draft & { text: string; isChoice?: boolean },
): Promise<ShownMessage> {
  await assertMayWrite(visitor);
  return store(visitor, draft, {
    mediaType: 'chat',
    body: draft.text,
    details: { isChoice: draft.isChoice || undefined },
  });
}

/** `size` is the request's own length, which is all that will be read of it. */
export async function sendFileAsVisitor(
  visitor: Visitor,
  draft: Draft,
  { bytes, size, ...label }: FileLabel & { bytes: AsyncIterable<Uint8Array>; size: number },
): Promise<ShownMessage> {
  if (size === 0) throw new AppError('ERR_FILE_EMPTY', { values: { name: label.name } });
  if (!(size <= MOST_VISITOR_FILE_BYTES)) throw fileTooLarge(MOST_VISITOR_FILE_BYTES);
  await assertMayWrite(visitor);
  await assertRoomForVisitors(visitor);
  await spendAsVisitor(visitor, 'bytes', size);
  const file = await storeFile(systemOf(visitor.connection), bytes, label);
  // As a document, an audio is not transcribed, which is paid by the minute.
  const { mediaType, details } = attachmentOf(file, file.mimeType.startsWith('audio/'));
  return store(visitor, draft, { mediaType, body: '', details }, file);
}

async function assertMayWrite(visitor: Visitor): Promise<void> {
  await spendAsVisitor(visitor, 'messages');
  await spendAsVisitor(visitor, 'dailyMessages');
  if (!(await hasVisitorWritten(visitor))) await spendAsVisitor(visitor, 'conversations');
}

/** With no arrival in between: the browser keeps the message until it is answered, as a channel's server would. */
const store = (visitor: Visitor, { clientId, page }: Draft, content: MessageContent, file?: StoredFile) =>
  transaction(async () => {
    const { companyId, id: connectionId } = visitor.connection;
    const account = accountOfVisitor(visitor);
    const channelId = visitorMessageIdOf(account, clientId);
    if ((await lockVisitor(visitor)).isBlocked) throw new AppError('ERR_VISITOR_REFUSED');
    const message = await receiveMessage(
      { companyId, connectionId },
      {
        type: 'message',
        channelId,
        chat: { account },
        accountLabel: isAnonymous(visitor) ? undefined : visitor.id.slice(USER_PREFIX.length),
        fromMe: false,
        content: storable({ ...content, details: { ...content.details, ...pageDetailsOf(page) } }),
        raw: Buffer.alloc(0),
      },
      now(),
    );
    if (!message) return presentToVisitor(await findRepeated(connectionId, channelId));
    if (file) await attachMedia(message.id, { file });
    return presentToVisitor(file ? await viewMessage(message.id) : message);
  });

async function findRepeated(connectionId: number, channelId: string): Promise<MessageView> {
  const { id } = await queryOne<{ id: number }>(
    sql`SELECT id FROM messages WHERE connection_id = ${connectionId} AND channel_id = ${channelId} AND NOT from_me`,
  );
  return viewMessage(id);
}

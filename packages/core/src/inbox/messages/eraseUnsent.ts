import { afterCommit, sql } from '../../infra/database/index.ts';
import { deleteUnusedFiles, removeBytes } from '../../infra/files/index.ts';
import { log } from '../../infra/runtime/index.ts';
import type { Message } from './Message.ts';
import { saveMessage } from './saveMessage.ts';

/** Leaves of a locked message only that it was there. */
export async function eraseUnsent(message: Message): Promise<void> {
  if (message.details.isErased) return;
  const fileIds = [message.fileId, message.fallbackFileId];
  await saveMessage(message, {
    isDeleted: true,
    mediaType: 'chat',
    body: '',
    details: { isErased: true },
    raw: null,
    fileId: null,
    fallbackFileId: null,
    quotedId: null,
    reactions: [],
    editedAt: null,
    failure: null,
  });
  const files = await deleteUnusedFiles(sql`id = ANY(${fileIds})`);
  afterCommit(
    () =>
      void removeBytes(files).catch((err: unknown) =>
        log.warn({ err }, "An erased message's file is still stored"),
      ),
  );
}

import type { MessageDetails } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { visibleTo } from '../tickets/index.ts';
import { lockMessage } from './findMessages.ts';
import { saveMessage } from './saveMessage.ts';

export interface StoredMedia {
  file: StoredFile;
  fallback?: StoredFile;
  facts?: Partial<NonNullable<MessageDetails['media']>>;
}

/** Gives a message the file that was downloaded for it, or converted for sending. */
export const attachMedia = (id: number, { file, fallback, facts }: StoredMedia): Promise<void> =>
  transaction(async () => {
    const message = await lockMessage({ id });
    if (!message || message.details.isErased) return;
    const media = {
      ...message.details.media,
      ...facts,
      name: file.name,
      mimeType: file.mimeType,
      size: file.size,
    };
    const files = { fileId: file.id, fallbackFileId: fallback?.id ?? null };
    await saveMessage(message, { ...files, details: { ...message.details, media }, failure: null });
  });

export const keepTranscript = (id: number, transcript: string): Promise<void> =>
  transaction(async () => {
    const message = await lockMessage({ id });
    if (message && !message.details.isErased)
      await saveMessage(message, { details: { ...message.details, transcript } });
  });

/** A file that is shared with the company, or is in a ticket that the user may see. */
export async function findVisibleFile(actor: UserActor, path: string): Promise<StoredFile> {
  const file = await StoredFile.findOne({ where: { companyId: actor.companyId, path } });
  if (!file) throw new AppError('ERR_NO_FILE_FOUND');
  if (file.isShared) return file;
  const holders = await query(sql`
    SELECT 1 FROM messages JOIN tickets ON tickets.id = ticket_id
    WHERE (file_id = ${file.id} OR fallback_file_id = ${file.id}) AND ${visibleTo(actor)} LIMIT 1`);
  if (holders.length === 0) throw new AppError('ERR_NO_PERMISSION');
  return file;
}

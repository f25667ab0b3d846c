import { buffer } from 'node:stream/consumers';
import { fileTypeFromBuffer } from 'file-type';
import { withPlatformLock } from '../../accounts/companies/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readFile, type StoredFile } from '../../infra/files/index.ts';
import { announcementService } from './announcementService.ts';

export async function setAnnouncementImage(actor: UserActor, id: number, file: StoredFile | null) {
  if (file) await assertIsImage(file);
  return withPlatformLock(async () => {
    await (await announcementService.find(actor, id)).update({ fileId: file?.id ?? null });
    return announcementService.present(actor, await announcementService.announce(actor, id));
  });
}

/** The file is of the super's company. Everyone else reaches it only through an announcement that they may read. */
export async function findAnnouncementImage(actor: UserActor, id: number): Promise<StoredFile> {
  const { file } = await announcementService.findVisible(actor, id);
  if (!file) throw new AppError('ERR_NO_FILE_FOUND');
  return file;
}

/** By its bytes, whatever its name claims. */
async function assertIsImage(file: StoredFile): Promise<void> {
  const head = await buffer(await readFile(file, { start: 0, end: 4099 }));
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  if (type?.ext !== 'png' && type?.ext !== 'jpg') throw new AppError('ERR_NOT_AN_IMAGE', { field: 'file' });
}

import { fileLists, MOST_FILE_OPTIONS, type OptionFiles } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource, narrowed } from '../../accounts/crud/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { shareFile, StoredFile, urlOfFile } from '../../infra/files/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import { FileList, FileListOption } from './FileList.ts';

export const beforeFileListRemoved = extensionPoint<FileList>();
/** For a list with its options as they have just been saved. */
export const fileListChecks = extensionPoint<FileList>();

const withOptions = [{ model: FileListOption, separate: true, order: ['id'], include: [StoredFile] }];

export const fileListService = defineResource({
  contract: fileLists,
  model: FileList,
  notFound: 'ERR_NO_FILE_LIST_FOUND',
  include: withOptions,
  searchIn: ['name'],
  order: sql`fold(name)`,

  views(list) {
    const options = list.options.map(({ id, name, file }) => ({
      id,
      name,
      path: file && urlOfFile(file),
      mediaType: file?.mimeType ?? null,
      fileName: file?.name ?? null,
    }));
    return [
      { rooms: [room.holders('fileLists.manage')], record: { ...narrowed(fileLists.record, list), options } },
    ];
  },

  async save({ userId }, list, { options, ...fields }) {
    if (list.isNewRecord) Object.assign(list, { userId, options: [] });
    await list.set(fields).save();
    for (const stored of list.options)
      if (options?.every(({ id }) => id !== stored.id)) await stored.destroy();
    for (const { id, name } of options ?? []) await optionOf(list, id).set({ name }).save();
    await fileListChecks.run(await list.reload({ include: withOptions }));
  },

  async remove(_actor, list) {
    await beforeFileListRemoved.run(list);
    await list.destroy();
  },
});

export const attachOptionFiles = (actor: UserActor, id: number, files: StoredFile[], labels: OptionFiles) =>
  withCompanyLock(actor, async () => {
    const list = await fileListService.find(actor, id);
    for (const [place, file] of files.entries()) {
      const option = optionOf(list, labels.id?.[place]);
      const name = labels.name?.[place] ?? (option.isNewRecord ? file.name : option.name);
      await shareFile(file);
      await option.set({ name, fileId: file.id }).save();
    }
    const saved = await fileListService.announce(actor, id);
    if (saved.options.length > MOST_FILE_OPTIONS)
      throw new AppError('ERR_FILE_LIST_FULL', { values: { limit: MOST_FILE_OPTIONS } });
    await fileListChecks.run(saved);
    return fileListService.present(actor, saved);
  });

/** With no id, a new one. */
function optionOf({ id: fileListId, companyId, options }: FileList, id?: number): FileListOption {
  if (id === undefined) return FileListOption.build({ companyId, fileListId });
  const option = options.find((candidate) => candidate.id === id);
  if (!option) throw new AppError('ERR_NO_FILE_OPTION_FOUND');
  return option;
}

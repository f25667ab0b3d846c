import { fileLists, MOST_FILE_OPTIONS, type OptionFiles } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { StoredFile, urlOfFile } from '../files/index.ts';
import { room } from '../live/index.ts';
import { defineResource, narrowed } from '../resources/index.ts';
import { step } from '../runtime/index.ts';
import { FileList, FileListOption } from './FileList.ts';

/** A handler may refuse, by throwing. */
export const beforeFileListRemoved = step<FileList>();

export const fileListService = defineResource({
  contract: fileLists,
  model: FileList,
  notFound: 'ERR_NO_FILE_LIST_FOUND',
  include: [{ model: FileListOption, separate: true, order: ['id'], include: [StoredFile] }],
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
    return [{ rooms: [room.admins], record: { ...narrowed(fileLists.record, list), options } }];
  },

  async save({ userId }, list, { options, ...fields }) {
    if (list.isNewRecord) Object.assign(list, { userId, options: [] });
    await list.set(fields).save();
    if (!options) return;
    for (const stored of list.options)
      if (!options.some(({ id }) => id === stored.id)) await stored.destroy();
    for (const { id, name } of options) await optionOf(list, id).set({ name }).save();
  },

  async remove(_actor, list) {
    await beforeFileListRemoved.run(list);
    await list.destroy();
  },
});

export const attachOptionFiles = (actor: UserActor, id: number, files: StoredFile[], labels: OptionFiles) =>
  administering(actor, async () => {
    const list = await fileListService.find(actor, id);
    for (const [place, file] of files.entries()) {
      const option = optionOf(list, labels.id?.[place]);
      const name = labels.name?.[place] ?? (option.isNewRecord ? file.name : option.name);
      await StoredFile.update(
        { isShared: true, name: file.name.replaceAll(' ', '_') },
        { where: { id: file.id } },
      );
      await option.set({ name, fileId: file.id }).save();
    }
    const saved = await fileListService.announce(actor, id);
    if (saved.options.length > MOST_FILE_OPTIONS)
      throw new AppError('ERR_FILE_LIST_FULL', { values: { limit: MOST_FILE_OPTIONS } });
    return fileListService.present(actor, saved);
  });

/** With no id, a new one. */
function optionOf({ id: fileListId, companyId, options }: FileList, id?: number): FileListOption {
  if (id === undefined) return FileListOption.build({ companyId, fileListId });
  const option = options.find((candidate) => candidate.id === id);
  if (!option) throw new AppError('ERR_NO_FILE_OPTION_FOUND');
  return option;
}

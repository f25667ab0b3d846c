import { knowledgeSources } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { defineResource } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { findOwned, forChange, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { endingOf, type StoredFile } from '../../infra/files/index.ts';
import { listPassages, storePassages } from '../passages/index.ts';
import { managers, startReading } from './readSource.ts';
import { Source } from './Source.ts';

export const sourceService = defineResource({
  contract: knowledgeSources,
  model: Source,
  notFound: 'ERR_NO_SOURCE_FOUND',
  searchIn: ['title', 'file_name', 'url'],
  order: sql`created_at DESC`,
  views: (source) => [{ rooms: managers, record: source }],
  async save(actor, { id }, changes) {
    const source = await lockSource(actor, id);
    source.set(changes);
    if (source.changed('text') && source.kind !== 'article')
      throw new AppError('ERR_SOURCE_OF_OTHER_KIND', { field: 'text' });
    // Passages are found by their source's title too.
    const isRewritten = source.changed('text') || source.changed('title');
    // What still answers is then an earlier file's text, which is not the one that was meant for customers.
    if (source.changed('audience') && source.audience === 'customers' && source.status !== 'ready') {
      await storePassages(source, { passages: [], index: new Map() });
      source.set({ passageCount: 0, ...(source.kind !== 'linked' && { text: '' }) });
    }
    await source.save();
    if (isRewritten) await startReading(source);
  },
  remove: (_actor, source) => source.destroy(),
});

export const lockSource = ({ companyId }: Actor, id: number): Promise<Source> =>
  findOwned(Source, { companyId, id }, 'ERR_NO_SOURCE_FOUND', forChange);

export const titleOfFile = (name: string): string =>
  name.slice(0, name.length - endingOf(name).length) || name;

export const replaceSourceFile = (actor: Actor, id: number, file: StoredFile): Promise<Source> =>
  withCompanyLock(actor, async () => {
    const source = await lockSource(actor, id);
    if (source.kind !== 'file') throw new AppError('ERR_SOURCE_OF_OTHER_KIND', { field: 'file' });
    // One that was never renamed would go on saying "Prices for March".
    if (source.title === titleOfFile(source.fileName ?? '')) source.title = titleOfFile(file.name);
    await source.set({ fileId: file.id, fileName: file.name }).save();
    await startReading(source);
    return sourceService.announce(actor, id);
  });

export const refreshSource = (actor: Actor, id: number): Promise<Source> =>
  withCompanyLock(actor, async () => {
    const source = await lockSource(actor, id);
    if (source.status !== 'reading') await startReading(source);
    return sourceService.announce(actor, id);
  });

export const listSourcePassages = async (actor: Actor, id: number, pageNumber: number) =>
  listPassages(await sourceService.find(actor, id), pageNumber);

import {
  writePage,
  type Language,
  type ListQuery,
  type Resource,
  type ResultOf,
  type Translated,
} from '@balcao/contracts';
import { AppError, transaction, type ResourceService, type StoredFile, type UserActor } from '@balcao/core';

const DELETED: Translated = { pt: 'Registro excluído.', en: 'Record deleted.', es: 'Registro eliminado.' };

export function onlyFile([file]: StoredFile[], field = 'file'): StoredFile {
  if (!file) throw new AppError('ERR_FILE_REQUIRED', { values: { field }, field });
  return file;
}

export const deleted = (language: Language) => ({ message: DELETED[language] });

interface RecordService<Draft, Changes, Shown> {
  show(actor: UserActor, id: number): Promise<Shown>;
  create(actor: UserActor, draft: Draft): Promise<Shown>;
  update(actor: UserActor, id: number, changes: Changes): Promise<Shown>;
  remove(actor: UserActor, id: number): Promise<void>;
}

export function recordHandlers<Draft, Changes, Shown>(service: RecordService<Draft, Changes, Shown>) {
  type One = { actor: UserActor; params: { id: number } };
  return {
    show: ({ actor, params }: One) => service.show(actor, params.id),
    create: ({ actor, body }: { actor: UserActor; body: Draft }) => service.create(actor, body),
    update: ({ actor, params, body }: One & { body: Changes }) => service.update(actor, params.id, body),
    remove: ({ actor, params, language }: One & { language: Language }) =>
      service.remove(actor, params.id).then(() => deleted(language)),
  };
}

/** The five handlers that every resource has. */
export const resourceHandlers = <Contract extends Resource>(service: ResourceService<Contract>) => ({
  ...recordHandlers(service),
  list: async ({ actor, query }: { actor: UserActor; query: ListQuery }) =>
    writePage(service.contract, await service.list(actor, query)) as ResultOf<Contract['endpoints']['list']>,
});

/** With no `pageNumber`, the list comes whole. */
export function shortListHandlers<Contract extends Resource>(service: ResourceService<Contract>) {
  const handlers = resourceHandlers(service);
  return {
    ...handlers,
    async list({ actor, query }: { actor: UserActor; query: { searchParam?: string; pageNumber?: number } }) {
      const { searchParam, pageNumber } = query;
      if (pageNumber) return handlers.list({ actor, query: { searchParam, pageNumber } });
      const rows = await service.listAll(actor, undefined, searchParam);
      return writePage(service.contract, { rows, count: rows.length, hasMore: false }) as ResultOf<
        Contract['endpoints']['list']
      >;
    },
  };
}

interface Saving<Body> {
  actor: UserActor;
  body: Body;
  files: StoredFile[];
}

/** Creating and updating with the call's files, in one transaction. `attach` gives nothing when it has nothing to do. */
export function savingWithFiles<Draft extends Changes, Changes, Shown extends { id: number }>(
  service: RecordService<Draft, Changes, Shown>,
  attach: (call: Saving<Changes>, saved: Shown) => Promise<Shown> | undefined,
) {
  const whole = (call: Saving<Changes>, save: () => Promise<Shown>) =>
    transaction(async () => {
      const saved = await save();
      return attach(call, saved) ?? saved;
    });
  return {
    create: (call: Saving<Draft>) => whole(call, () => service.create(call.actor, call.body)),
    update: (call: Saving<Changes> & { params: { id: number } }) =>
      whole(call, () => service.update(call.actor, call.params.id, call.body)),
  };
}

/** The `attach` of a record that has one file. */
export const oneFile =
  <Shown>(setFile: (actor: UserActor, id: number, file: StoredFile | null) => Promise<Shown>) =>
  ({ actor, body, files: [file] }: Saving<{ removeMedia?: boolean }>, { id }: { id: number }) =>
    file || body.removeMedia ? setFile(actor, id, file ?? null) : undefined;

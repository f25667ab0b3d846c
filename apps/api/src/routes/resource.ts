import { writePage, type ListQuery, type Resource, type ResultOf, type Translated } from '@balcao/contracts';
import type { ResourceService, UserActor } from '@balcao/core';
import type { Request } from 'express';
import { languageOf } from '../http/answerError.ts';

const DELETED: Translated = { pt: 'Registro excluído.', en: 'Record deleted.', es: 'Registro eliminado.' };

export const deleted = (request: Request) => ({ message: DELETED[languageOf(request)] });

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
    remove: ({ actor, params, request }: One & { request: Request }) =>
      service.remove(actor, params.id).then(() => deleted(request)),
  };
}

/** The five handlers that every resource has. */
export const resourceHandlers = <Contract extends Resource>(service: ResourceService<Contract>) => ({
  ...recordHandlers(service),
  list: async ({ actor, query }: { actor: UserActor; query: ListQuery }) =>
    writePage(service.contract, await service.list(actor, query)) as ResultOf<Contract['endpoints']['list']>,
});

import { writePage, type ListQuery, type Resource, type ResultOf, type Translated } from '@balcao/contracts';
import type { ResourceService, UserActor } from '@balcao/core';
import type { Request } from 'express';
import type { z } from 'zod';
import { languageOf } from '../http/answerError.ts';

const DELETED: Translated = { pt: 'Registro excluído.', en: 'Record deleted.', es: 'Registro eliminado.' };

export const deleted = (request: Request) => ({ message: DELETED[languageOf(request)] });

/** The five handlers that every resource has. */
export function resourceHandlers<Contract extends Resource>(service: ResourceService<Contract>) {
  type Draft = z.output<Contract['draft']>;
  type One = { actor: UserActor; params: { id: number } };
  return {
    list: async ({ actor, query }: { actor: UserActor; query: ListQuery }) =>
      writePage(service.contract, await service.list(actor, query)) as ResultOf<
        Contract['endpoints']['list']
      >,
    show: ({ actor, params }: One) => service.show(actor, params.id),
    create: ({ actor, body }: { actor: UserActor; body: Draft }) => service.create(actor, body),
    update: ({ actor, params, body }: One & { body: Partial<Draft> }) =>
      service.update(actor, params.id, body),
    remove: ({ actor, params, request }: One & { request: Request }) =>
      service.remove(actor, params.id).then(() => deleted(request)),
  };
}

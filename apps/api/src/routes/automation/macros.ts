import type { api } from '@balcao/contracts';
import { macroService, runMacro } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';
import { resourceHandlers } from '../resource.ts';

export const macros: Handlers<typeof api.macros> = {
  ...resourceHandlers(macroService),
  run: ({ actor, params, body }) => runMacro(actor, params.id, body.ticketId),
};

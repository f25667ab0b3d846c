import { z } from 'zod';
import type { ActionName } from '../../actionCatalogue.ts';
import { ticket } from '../../inbox/tickets/index.ts';
import { byId, endpoint, formName, idOf, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { actionWith, storedAction, ticketActions } from '../actions/index.ts';

const MUST_BE_LAST = {
  pt: 'Transferir, devolver, adiar ou resolver só pode ser o último passo',
  en: 'Transferring, returning, snoozing or resolving can only be the last step',
  es: 'Transferir, devolver, posponer o resolver solo puede ser el último paso',
};

const macroStep = z.discriminatedUnion('action', [
  ...ticketActions,
  actionWith('ticket.accept', z.object({})),
]);
export type MacroStep = z.output<typeof macroStep>;

/** After one of these, whoever ran the macro may no longer see the ticket, or write in it. */
const lastSteps: readonly ActionName[] = [
  'ticket.assign',
  'ticket.return',
  'ticket.snooze',
  'ticket.resolve',
];
export const MOST_STEPS = 10;

export const macros = resource({
  name: 'macro',
  path: '/macros',
  listKey: null,
  read: 'directory.read',
  manage: 'macros.manage',
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      steps: z.array(storedAction),
    })
    .meta({ id: 'Macro' }),
  draft: z.object({
    name: formName,
    steps: z
      .array(macroStep)
      .min(1)
      .max(MOST_STEPS)
      .superRefine((steps, context) => {
        const early = steps.slice(0, -1).findIndex(({ action }) => lastSteps.includes(action));
        if (early >= 0)
          context.addIssue({
            code: 'custom',
            path: [early, 'action'],
            input: steps,
            ...because(MUST_BE_LAST),
          });
      }),
  }),
});

export const macroEndpoints = {
  ...macros.endpoints,
  run: endpoint({
    summary: "Do all of a macro's steps to a ticket, or none. Each step takes its own permission",
    method: 'POST',
    path: '/macros/{id}/run',
    access: 'tickets.read',
    params: byId('macro'),
    body: z.object({ ticketId: idOf('ticket') }),
    output: ticket,
  }),
};

import { z } from 'zod';
import { actionCatalogue, type ActionName } from '../../actionCatalogue.ts';
import { ticket } from '../../inbox/tickets/index.ts';
import { byId, endpoint, formName, idOf, resource } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

const step = <Name extends ActionName, Input extends z.ZodType>(action: Name, input: Input) =>
  z.object({ action: z.literal(action), input });

const NO_DESTINATION = {
  pt: 'Escolha uma fila ou um atendente',
  en: 'Choose a queue or an agent',
  es: 'Elige una cola o un agente',
};
const MUST_BE_LAST = {
  pt: 'Transferir, devolver, adiar ou resolver só pode ser o último passo',
  en: 'Transferring, returning, snoozing or resolving can only be the last step',
  es: 'Transferir, devolver, posponer o resolver solo puede ser el último paso',
};

const macroStep = z.discriminatedUnion('action', [
  step('ticket.tag', actionCatalogue['ticket.tag'].input),
  step('ticket.untag', actionCatalogue['ticket.untag'].input),
  step('message.send', z.object({ text: z.string().trim().min(1).max(4096).superRefine(knownVariables) })),
  step('ticket.note', actionCatalogue['ticket.note'].input),
  step('ticket.accept', z.object({})),
  step(
    'ticket.assign',
    actionCatalogue['ticket.assign'].input
      .pick({ queueId: true, userId: true })
      .refine(({ queueId, userId }) => Boolean(queueId ?? userId), {
        ...because(NO_DESTINATION),
        path: ['queueId'],
      })
      // An empty queue leaves the ticket in its own.
      .overwrite(({ queueId, userId }) => ({ queueId: queueId ?? undefined, userId })),
  ),
  step('ticket.return', z.object({})),
  step('ticket.snooze', actionCatalogue['ticket.snooze'].input.pick({ minutes: true })),
  step('ticket.resolve', actionCatalogue['ticket.resolve'].input),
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
      steps: z.array(z.object({ action: z.string(), input: z.record(z.string(), z.unknown()) })),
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
export type Macro = Omit<z.output<typeof macros.record>, 'steps'> & { steps: MacroStep[] };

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

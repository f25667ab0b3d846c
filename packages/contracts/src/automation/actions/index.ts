// The actions that flows and rules can be given. The system runs them, so none needs a user.
import { z } from 'zod';
import { actionCatalogue, type ActionName } from '../../actionCatalogue.ts';
import { because } from '../../infra/errors/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

export const actionWith = <Name extends ActionName, Input extends z.ZodType>(action: Name, input: Input) =>
  z.object({ action: z.literal(action), input });

const NO_DESTINATION = {
  pt: 'Escolha uma fila ou um atendente',
  en: 'Choose a queue or an agent',
  es: 'Elige una cola o un agente',
};
const NO_CHANGE = {
  pt: 'Escolha uma etapa ou um resultado',
  en: 'Choose a stage or an outcome',
  es: 'Elige una etapa o un resultado',
};

export const MOST_TEXT = 4096;
export const textWithVariables = z.string().trim().min(1).max(MOST_TEXT).superRefine(knownVariables);

/** Those that a macro takes too. */
export const ticketActions = [
  actionWith('ticket.tag', actionCatalogue['ticket.tag'].input),
  actionWith('ticket.untag', actionCatalogue['ticket.untag'].input),
  actionWith('message.send', z.object({ text: textWithVariables })),
  actionWith('ticket.note', actionCatalogue['ticket.note'].input),
  actionWith(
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
  actionWith('ticket.return', z.object({})),
  actionWith('ticket.snooze', actionCatalogue['ticket.snooze'].input.pick({ minutes: true })),
  actionWith('ticket.resolve', actionCatalogue['ticket.resolve'].input),
] as const;

export const automaticAction = z.discriminatedUnion('action', [
  ...ticketActions,
  actionWith(
    'contact.setField',
    actionCatalogue['contact.setField'].input.extend({
      value: z.string().trim().max(MOST_TEXT).superRefine(knownVariables),
    }),
  ),
  actionWith('contact.tag', actionCatalogue['contact.tag'].input),
  actionWith('contact.untag', actionCatalogue['contact.untag'].input),
  actionWith('contact.setOwner', actionCatalogue['contact.setOwner'].input),
  actionWith('deal.create', actionCatalogue['deal.create'].input),
  actionWith(
    'deal.update',
    actionCatalogue['deal.update'].input
      .pick({ stageId: true, status: true, lostReason: true })
      .refine(({ stageId, status }) => Boolean(stageId ?? status), {
        ...because(NO_CHANGE),
        path: ['stageId'],
      }),
  ),
  actionWith('charge.send', actionCatalogue['charge.send'].input.pick({ value: true, description: true })),
  actionWith('flow.start', actionCatalogue['flow.start'].input),
  actionWith('sequence.start', actionCatalogue['sequence.start'].input),
  actionWith('sequence.stop', actionCatalogue['sequence.stop'].input),
]);
export type AutomaticAction = z.output<typeof automaticAction>;

/** An action as it is stored and shown, which in a draft may be unfinished. */
export const storedAction = z.object({
  action: z.string().max(50),
  input: z.record(z.string(), z.unknown()),
});
export type StoredAction = z.output<typeof storedAction>;

/** What each id among an action's inputs refers to. */
export const kindsOfInput: Record<string, string> = {
  closingReasonId: 'closingReason',
  flowId: 'flow',
  ownerId: 'user',
  queueId: 'queue',
  sequenceId: 'sequence',
  stageId: 'stage',
  tagId: 'tag',
  userId: 'user',
};

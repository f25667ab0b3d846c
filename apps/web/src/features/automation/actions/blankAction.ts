import { automaticAction, type AutomaticAction, type MacroStep, type StoredAction } from '@balcao/contracts';

export type EditedAction = (AutomaticAction | MacroStep)['action'];

/** Those that flows and rules can be given. */
export const automaticActions = automaticAction.options.map(({ shape }) => shape.action.value);

const BLANK: Record<EditedAction, StoredAction['input']> = {
  'message.send': { text: '' },
  'ticket.note': { text: '' },
  'ticket.tag': { tagId: '' },
  'ticket.untag': { tagId: '' },
  'ticket.accept': {},
  'ticket.assign': { queueId: null, userId: null },
  'ticket.return': {},
  'ticket.snooze': { minutes: null },
  'ticket.resolve': { closingReasonId: null },
  'contact.setField': { key: '', value: '' },
  'contact.tag': { tagId: '' },
  'contact.untag': { tagId: '' },
  'contact.setOwner': { ownerId: null },
  'deal.create': { title: '', value: '0.00' },
  'deal.update': {},
  'charge.send': { value: '', description: '' },
  'flow.start': { flowId: '' },
  'sequence.start': { sequenceId: '' },
  'sequence.stop': { sequenceId: null },
};

/** An action, with the input that it starts from. */
export const blankAction = (action: EditedAction): StoredAction => ({ action, input: { ...BLANK[action] } });

import { idsOfTicket, type Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { converse, type BotAction, type BotEvent, type BotState, type Rules } from '../engine/index.ts';
import { recordPassage, type StepTaken } from '../flows/index.ts';
import { lookUp } from './lookUp.ts';
import { perform } from './perform.ts';
import { runPlannedActions } from './runPlannedActions.ts';
import { asHeardThere, isOutOfReach, withoutCourtesies } from './socialChannels.ts';
import { surroundingsOf } from './ticketSurroundings.ts';

export interface BotQuestion {
  ticket: Ticket;
  action: BotAction & { type: 'ask' };
}

export const botAsked = defineEvent('bot.asked', ({ ticket }: BotQuestion) => idsOfTicket(ticket));

/** Gives each event to the engine, and carries out what follows before the next. */
export async function playEvents(
  ticket: Ticket,
  before: BotState,
  events: BotEvent[],
  given: Rules,
): Promise<BotState> {
  const rules = given.isSocial && (await isOutOfReach(ticket)) ? withoutCourtesies(given) : given;
  const pending = [...(given.isSocial ? await asHeardThere(events) : events)];
  const surroundings = surroundingsOf(ticket, rules, () => pending.some(({ type }) => type === 'heard'));
  const steps: StepTaken[] = [];
  let state = before;
  for (let event = pending.shift(); event; event = pending.shift()) {
    const hasSpoken = state.replies > before.replies;
    const next = converse(
      state,
      event.type === 'heard' && hasSpoken ? { ...event, isEarly: true } : event,
      rules,
    );
    for (const action of next.actions) {
      if (action.type === 'ask') await botAsked.emit(systemOf(ticket), { ticket, action });
      else if (action.type === 'lookUp')
        pending.unshift({ type: 'found', found: await lookUp(surroundings, action.about) });
      else if (action.type === 'step') steps.push(action);
      else if (action.type === 'act') {
        const failure = await runPlannedActions(ticket, action.actions);
        if (failure) pending.unshift({ type: 'followUpFailed', failure });
      } else await perform(ticket, action);
    }
    state = { ...next.state, queueId: ticket.queueId, hasAgent: ticket.status === 'open' };
  }
  await recordPassage(ticket, steps);
  return state;
}

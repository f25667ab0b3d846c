import type { StoredFailure } from '@balcao/contracts';
import { findContact } from '../../contacts/records/index.ts';
import { idsOfTicket, saveTicket, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { forChange, isLostRace, withSavepoint } from '../../infra/database/index.ts';
import { defineEvent, withCause } from '../../infra/events/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { log } from '../../infra/runtime/index.ts';
import {
  converse,
  initialState,
  isAtWork,
  type BotAction,
  type BotEvent,
  type BotState,
} from '../engine/index.ts';
import { readBotState, writeBotState } from './botStates.ts';
import { handOffToAgents } from './handOffToAgents.ts';
import { perform } from './perform.ts';
import { readRules } from './readRules.ts';

export interface BotQuestion {
  ticket: Ticket;
  action: BotAction & { type: 'ask' };
}

export const botAsked = defineEvent('bot.asked', ({ ticket }: BotQuestion) => idsOfTicket(ticket));

/** The events after which a message that the bot has not yet heard is still to be given to it. */
const IN_PASSING: BotEvent['type'][] = ['woke', 'answered', 'hoursChanged', 'stalled'];

/** Runs events through a locked ticket's conversation, carries out what follows, and stores where it stands. */
export async function runBot(
  ticket: Ticket,
  events: BotEvent[],
  facts: Partial<BotState> = {},
): Promise<void> {
  const actor = systemOf(ticket);
  const contact = await findContact(actor, ticket.contactId);
  const isServed = ticket.connectionId !== null && !contact.isGroup && !contact.isBlocked;
  const rules =
    isServed &&
    !contact.isBotDisabled &&
    (await readRules(actor, Number(ticket.connectionId), ticket.queueId));
  const before = { ...(await readBotState(ticket)).state, ...facts };
  let state = rules ? before : initialState(ticket.status === 'closed' ? 'closed' : 'people');

  await withCause('bot', async () => {
    if (rules) {
      for (const event of events) {
        const next = converse(state, event, rules);
        for (const action of next.actions) {
          if (action.type === 'ask') await botAsked.emit(actor, { ticket, action });
          else await perform(ticket, action);
        }
        state = { ...next.state, queueId: ticket.queueId, hasAgent: ticket.status === 'open' };
      }
    } else if (isServed && isAtWork(before)) await handOffToAgents(ticket);
  });

  await writeBotState(
    ticket,
    state,
    events.some(({ type }) => !IN_PASSING.includes(type)),
  );
  if (state.wakeAt !== null && state.wakeAt !== before.wakeAt)
    await scheduleJob(actor, wakeBot, { ticketId: ticket.id }, new Date(state.wakeAt));
  await summarise(ticket, state);
}

/** For a job, which would otherwise try a faulty bot for a day while the customer waited unseen. */
export async function runBotOrHandOff(...[ticket, ...told]: Parameters<typeof runBot>): Promise<void> {
  try {
    await withSavepoint(() => runBot(ticket, ...told));
  } catch (err) {
    await ticket.reload();
    if (isLostRace(err) || !ticket.chatbot) throw err;
    log.error({ err, ticketId: ticket.id }, 'A bot failed');
    await dismissBot(ticket, { code: 'ERR_INTERNAL' });
  }
}

/** Leaves a locked ticket to people. The customer is told only of a failure. */
export async function dismissBot(ticket: Ticket, failure?: StoredFailure): Promise<void> {
  const state = initialState('people');
  await withCause('bot', () => handOffToAgents(ticket, failure));
  await writeBotState(ticket, state, true);
  await summarise(ticket, state);
}

export const lockTicketIfExists = (id: number): Promise<Ticket | null> => Ticket.findByPk(id, forChange);

export const wakeBot = defineJob<{ ticketId: number }>({
  kind: 'oneOff',
  name: 'wakeBot',
  async run(_actor, { ticketId }) {
    const ticket = await lockTicketIfExists(ticketId);
    if (ticket?.chatbot) await runBotOrHandOff(ticket, [{ type: 'woke' }]);
  },
});

async function summarise(ticket: Ticket, state: BotState): Promise<void> {
  const { kind, id = null } = state.responder ?? {};
  const summary = {
    chatbot: isAtWork(state),
    promptId: kind === 'prompt' ? id : null,
    integrationId: kind === 'prompt' || kind === 'billCopy' ? null : id,
  };
  const fields = Object.keys(summary) as (keyof typeof summary)[];
  if (fields.some((field) => ticket[field] !== summary[field]))
    await saveTicket(ticket, summary, { silent: true });
}

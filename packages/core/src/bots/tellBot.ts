import { systemOf } from '../access/index.ts';
import { findContact } from '../contacts/index.ts';
import {
  converse,
  initialState,
  isAtWork,
  type BotAction,
  type BotEvent,
  type BotState,
} from '../conversation/index.ts';
import { forChange, isLostRace, withSavepoint } from '../database/index.ts';
import { scheduleJob, type Job } from '../jobs/index.ts';
import { log, step } from '../runtime/index.ts';
import { saveTicket, Ticket } from '../tickets/index.ts';
import { readBotState, writeBotState } from './botStates.ts';
import { leaveToPeople } from './leaveToPeople.ts';
import { perform } from './perform.ts';
import { readRules } from './readRules.ts';

/** The answer comes back through `tellBot`, so asking is plugged in rather than imported. */
export const botAsking = step<{ ticket: Ticket; action: BotAction & { type: 'ask' } }>();

const acting = new WeakSet<Ticket>();

/** Whether a change to this ticket is the bot's own doing, of which it need not be told. */
export const isBotActingOn = (ticket: Ticket): boolean => acting.has(ticket);

/** Runs events through a locked ticket's conversation, carries out what follows, and stores where it stands. */
export async function tellBot(
  ticket: Ticket,
  events: BotEvent[],
  facts: Partial<BotState> = {},
): Promise<void> {
  const actor = systemOf(ticket);
  const contact = await findContact(actor, ticket.contactId);
  const isServed = ticket.connectionId !== null && !contact.isGroup && !contact.isBlocked;
  const rules = isServed && (await readRules(actor, Number(ticket.connectionId), ticket.queueId));
  const before = { ...(await readBotState(ticket)).state, ...facts };
  let state = rules ? before : initialState(ticket.status === 'closed' ? 'closed' : 'people');

  acting.add(ticket);
  if (rules) {
    for (const event of events) {
      const next = converse(state, event, rules);
      for (const action of next.actions) {
        if (action.type === 'ask') await botAsking.run({ ticket, action });
        else await perform(ticket, contact, action);
      }
      state = { ...next.state, queueId: ticket.queueId, hasAgent: ticket.status === 'open' };
    }
  } else if (isServed && isAtWork(before)) await leaveToPeople(ticket);
  acting.delete(ticket);

  await writeBotState(
    ticket,
    state,
    events.some(({ type }) => type !== 'woke' && type !== 'answered'),
  );
  if (state.wakeAt !== null && state.wakeAt !== before.wakeAt)
    await scheduleJob(actor, wakeBot, { ticketId: ticket.id }, new Date(state.wakeAt));
  await summarise(ticket, state);
}

/** For a job, which would otherwise try a faulty bot for a day while the customer waited unseen. */
export async function tellBotOrPeople(...[ticket, ...told]: Parameters<typeof tellBot>): Promise<void> {
  try {
    await withSavepoint(() => tellBot(ticket, ...told));
  } catch (err) {
    await ticket.reload();
    if (isLostRace(err) || !ticket.chatbot) throw err;
    log.error({ err, ticketId: ticket.id }, 'A bot failed');
    const state = initialState('people');
    acting.add(ticket);
    await leaveToPeople(ticket, { code: 'ERR_INTERNAL' });
    acting.delete(ticket);
    await writeBotState(ticket, state, true);
    await summarise(ticket, state);
  }
}

export const lockIfThere = (id: number): Promise<Ticket | null> => Ticket.findByPk(id, forChange);

export const wakeBot: Job<{ ticketId: number }> = {
  name: 'wakeBot',
  async run(_actor, { ticketId }) {
    const ticket = await lockIfThere(ticketId);
    if (ticket?.chatbot) await tellBotOrPeople(ticket, [{ type: 'woke' }]);
  },
};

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

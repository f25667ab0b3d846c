import type { StoredFailure } from '@balcao/contracts';
import { findContact } from '../../contacts/records/index.ts';
import { hasWithdrawnConsentSince } from '../../contacts/timeline/index.ts';
import { saveTicket, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { isLostRace, lockRecords, sql, transaction, withSavepoint } from '../../infra/database/index.ts';
import { withCause } from '../../infra/events/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { log } from '../../infra/runtime/index.ts';
import { initialState, isAtWork, type BotEvent, type BotState, type FlowRun } from '../engine/index.ts';
import { readBotState, writeBotState } from './botStates.ts';
import { handOffToAgents } from './handOffToAgents.ts';
import { playEvents } from './playEvents.ts';
import { readRules } from './readRules.ts';
import { readUnheard } from './readUnheard.ts';

/** The events after which a message that the bot has not yet heard is still to be given to it. */
const IN_PASSING: BotEvent['type'][] = ['woke', 'answered', 'hoursChanged', 'stalled', 'acted', 'routed'];

/** Runs events through a locked ticket's conversation, carries out what follows, and stores where it stands. */
export async function runBot(
  ticket: Ticket,
  given: BotEvent[],
  facts: Partial<BotState> = {},
): Promise<void> {
  const actor = systemOf(ticket);
  const contact = await findContact(actor, ticket.contactId);
  const isServed = ticket.connectionId !== null && !contact.isGroup && !contact.isBlocked;
  const stored = await readBotState(ticket);
  const before = { ...stored.state, ...facts };
  const rules =
    isServed &&
    !contact.isBotDisabled &&
    !ticket.barsBots &&
    (await readRules(actor, Number(ticket.connectionId), before));
  const events = before.flow
    ? [...(await newsFor(ticket, before.flow, given, stored.heardUpTo)), ...given]
    : given;
  let state = rules ? before : initialState(ticket.status === 'closed' ? 'closed' : 'people');

  await withCause('bot', async () => {
    if (rules) state = await playEvents(ticket, before, events, rules);
    else if (isServed && isAtWork(before)) await handOffToAgents(ticket);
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

/** A flow must not take a customer for silent who has written, nor go on with one who has asked it to stop. */
async function newsFor(
  ticket: Ticket,
  flow: FlowRun,
  events: BotEvent[],
  heardUpTo: number,
): Promise<BotEvent[]> {
  const isInPassing = events.every(({ type }) => IN_PASSING.includes(type));
  if (!isInPassing && events[0]?.type !== 'heard') return [];
  const unheard = isInPassing ? await readUnheard(ticket.id, heardUpTo) : [];
  const hasOptedOut = await hasWithdrawnConsentSince(ticket.contactId, new Date(flow.startedAt));
  return hasOptedOut ? [{ type: 'optedOut', hasWritten: !isInPassing || unheard.length > 0 }] : unheard;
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

/** With its contact, whom a flow may change. An arriving message locks the contact first, and so must this. */
export async function lockTicketIfExists(id: number): Promise<Ticket | null> {
  const [ticket] = await lockRecords(
    Ticket,
    sql`id = ${id} AND (SELECT true FROM contacts WHERE contacts.id = contact_id FOR NO KEY UPDATE)`,
  );
  return ticket ?? null;
}

export const wakeBot = defineJob<{ ticketId: number }>({
  kind: 'oneOff',
  name: 'wakeBot',
  async run(_actor, { ticketId }) {
    const ticket = await lockTicketIfExists(ticketId);
    if (ticket?.chatbot) await runBotOrHandOff(ticket, [{ type: 'woke' }]);
  },
});

/** For an action that a job finishes. It does nothing unless the ticket's flow waits for one. */
export const finishFlowAction = (ticketId: number, failure?: StoredFailure): Promise<void> =>
  transaction(async () => {
    const ticket = await lockTicketIfExists(ticketId);
    if (ticket?.chatbot) await runBotOrHandOff(ticket, [{ type: 'acted', failure }]);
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

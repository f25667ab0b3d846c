import { systemOf } from '../access/index.ts';
import { initialState, isScore, mayRecallMenu, type Heard } from '../conversation/index.ts';
import { query, queryOne, sql } from '../database/index.ts';
import { scheduleJob, type Job } from '../jobs/index.ts';
import type { CustomerMessage, Message } from '../messages/index.ts';
import { now } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import type { CustomerArrival, CustomerReturn } from '../tickets/index.ts';
import { readBotState, writeBotState } from './botStates.ts';
import { needsQueue } from './leaveToPeople.ts';
import { lockIfThere, tellBotOrPeople } from './tellBot.ts';

// The first three steps run in the transaction that stores the message. The bot itself runs in a job, so that no fault
// of its own can cost the message.

export async function startBot(arrival: CustomerArrival): Promise<void> {
  const { ticket, contact, previous } = arrival;
  if (contact.isGroup) return;
  // Without the menu, a ticket that has no queue would never reach the agents.
  const isReturning = arrival.isReturning && !(await needsQueue(ticket));
  const { noticeFor, replies, callAnsweredAt } = previous
    ? (await readBotState(previous)).state
    : initialState('start');
  // A customer who comes straight back to the people who served them is not met by a bot.
  const stage = isReturning && previous?.userId ? 'waiting' : 'start';
  await writeBotState(
    ticket,
    initialState(stage, {
      isReturning,
      noticeFor,
      callAnsweredAt,
      replies: arrival.isReturning ? replies : 0,
    }),
  );
  if (stage === 'start') await ticket.update({ chatbot: true });
}

/** A score stays in the ticket that it rates. Any message ends the survey. */
export async function catchScore(arrival: CustomerReturn): Promise<void> {
  const { state } = await readBotState(arrival.last);
  if (state.stage !== 'survey') return;
  arrival.staysInLast = isScore(state, arrival.text, now().getTime());
  await writeBotState(arrival.last, { ...state, surveyUntil: 0 });
}

export async function planHearing({ ticket, contact, content }: CustomerMessage): Promise<void> {
  if (contact.isGroup) return;
  const mayMatter =
    ticket.chatbot ||
    ticket.status === 'closed' ||
    content.details?.call !== undefined ||
    mayRecallMenu(content.body) ||
    (await readSettings(systemOf(ticket))).scheduleType !== 'disabled';
  if (mayMatter) await scheduleJob(systemOf(ticket), hearCustomer, { ticketId: ticket.id });
}

/** Takes all that is unheard, in order, so it does not matter which message's job runs first. */
export const hearCustomer: Job<{ ticketId: number }> = {
  name: 'hearCustomer',
  async run(_actor, { ticketId }) {
    const ticket = await lockIfThere(ticketId);
    if (!ticket) return;
    const { heardUpTo } = await readBotState(ticket);
    const unheard = await query<Pick<Message, 'id' | 'body' | 'mediaType'>>(sql`
      SELECT id, body, media_type FROM messages
      WHERE ticket_id = ${ticketId} AND id > ${heardUpTo} AND origin = 'customer' AND media_type <> 'ciphertext'
        AND NOT details @> '{"answersCampaign": true}'
      ORDER BY id`);
    if (unheard.length === 0) return;
    const { spokeAt } = await queryOne<{ spokeAt: Date | null }>(
      sql`SELECT max(sent_at) AS spoke_at FROM messages WHERE ticket_id = ${ticketId} AND origin IN ('agent', 'phone')`,
    );
    const events = unheard.map(({ id, body, mediaType }): Heard => ({
      type: 'heard',
      messageId: id,
      text: body,
      isCall: mediaType === 'call_log',
    }));
    await tellBotOrPeople(ticket, events, { personSpokeAt: Number(spokeAt) });
  },
};

import { featuresInUse } from '../../accounts/companies/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { Message, MessageChange } from '../../inbox/messages/index.ts';
import {
  rateTicket,
  type CustomerReturn,
  type Ticket,
  type TicketOpening,
} from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, queryOne, sql } from '../../infra/database/index.ts';
import type { EventInfo } from '../../infra/events/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { MINUTE, now } from '../../infra/runtime/index.ts';
import {
  initialState,
  isScore,
  isThanksInSurvey,
  LONGEST_KEYWORD,
  mayRecallMenu,
  scoreBeforeMore,
} from '../engine/index.ts';
import { readBotState, writeBotState } from './botStates.ts';
import { needsQueue } from './handOffToAgents.ts';
import { readUnheard } from './readUnheard.ts';
import { lockTicketIfExists, runBotOrHandOff } from './runBot.ts';

/** Another bot answers a farewell at once, and so opens ticket after ticket. */
const SAME_CONVERSATION = 10 * MINUTE;

// The first three functions run in the transaction that stores the message. The bot itself runs in a job, so that no fault
// of its own can cost the message.

export async function startBot(arrival: TicketOpening): Promise<void> {
  const { ticket, contact, previous } = arrival;
  if (contact.isGroup) return;
  // Without the menu, a ticket that has no queue would never reach the agents.
  const isReturning = arrival.isReturning && !(await needsQueue(ticket));
  const { noticeFor, replies, callAnsweredAt, actedAt } = previous
    ? (await readBotState(previous)).state
    : initialState('start');
  // A customer who comes straight back to the people who served them is not met by a bot.
  const stage = isReturning && previous?.userId ? 'waiting' : 'start';
  await writeBotState(
    ticket,
    initialState(stage, {
      isReturning,
      actedAt: now().getTime(),
      noticeFor,
      callAnsweredAt,
      replies: arrival.isReturning || now().getTime() - actedAt < SAME_CONVERSATION ? replies : 0,
    }),
  );
  if (stage === 'start') await ticket.update({ chatbot: true });
}

/** A score stays in the ticket that it rates, and so do thanks. Any other message ends the survey. */
export async function interceptRatingReply({ last, text }: CustomerReturn): Promise<boolean> {
  const { state } = await readBotState(last);
  const at = now().getTime();
  if (at >= Math.max(state.surveyUntil, state.thanksUntil) || !(await didBotSpeakLast(last, state.actedAt)))
    return false;

  if (isScore(state, text, at)) {
    await writeBotState(last, { ...state, surveyUntil: 0 });
    return true;
  }
  if (isThanksInSurvey(state, text, at)) return true;
  const score = scoreBeforeMore(state, text, at);
  if (score) await rateTicket(systemOf(last), last, score);
  await writeBotState(last, { ...state, surveyUntil: 0, thanksUntil: 0 });
  return false;
}

/** If not, a "1" or an "ok" answers whatever the company has written since. */
async function didBotSpeakLast({ id }: Ticket, actedAt: number): Promise<boolean> {
  const [latest] = await query<Pick<Message, 'origin' | 'createdAt'>>(
    sql`SELECT origin, created_at FROM messages WHERE ticket_id = ${id} AND from_me ORDER BY id DESC LIMIT 1`,
  );
  // Rules and sequences write as the bot too, but later.
  return latest?.origin === 'bot' && (actedAt === 0 || latest.createdAt.getTime() < actedAt + MINUTE);
}

export async function scheduleBotRun(change: MessageChange, { cause }: EventInfo): Promise<void> {
  const { action, isDecrypted, message, ticket } = change;
  const isNew = action === 'create' ? message.mediaType !== 'ciphertext' : isDecrypted;
  if (!isNew || cause === 'import' || message.fromMe || message.details.isTest || ticket.contact.isGroup)
    return;
  const mayMatter =
    ticket.chatbot ||
    ticket.status === 'closed' ||
    message.details.call !== undefined ||
    mayRecallMenu(message.body) ||
    (await mayStartFlow(change)) ||
    (await readSettings(systemOf(ticket))).scheduleType !== 'disabled';
  if (mayMatter) await scheduleJob(systemOf(ticket), runBotOnNewMessages, { ticketId: ticket.id });
}

async function mayStartFlow({ ticket, message: { body, details } }: MessageChange): Promise<boolean> {
  const mayCall =
    body.length <= LONGEST_KEYWORD || Boolean(details.ad ?? details.trackedLink ?? details.campaign);
  return (
    ticket.status === 'pending' && mayCall && Boolean((await featuresInUse(ticket.companyId)).calledFlows)
  );
}

/** Takes all that is unheard, in order, so it does not matter which message's job runs first. */
export const runBotOnNewMessages = defineJob<{ ticketId: number }>({
  kind: 'oneOff',
  name: 'runBotOnNewMessages',
  async run(_actor, { ticketId }) {
    const ticket = await lockTicketIfExists(ticketId);
    if (!ticket) return;
    const unheard = await readUnheard(ticketId, (await readBotState(ticket)).heardUpTo);
    if (unheard.length === 0) return;
    const { spokeAt } = await queryOne<{ spokeAt: Date | null }>(
      sql`SELECT max(sent_at) AS spoke_at FROM messages WHERE ticket_id = ${ticketId} AND origin IN ('agent', 'phone')`,
    );
    await runBotOrHandOff(ticket, unheard, { personSpokeAt: Number(spokeAt) });
  },
});

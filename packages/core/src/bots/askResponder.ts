import { systemOf } from '../access/index.ts';
import { findContact } from '../contacts/index.ts';
import type { BotAnswer, BotAction } from '../conversation/index.ts';
import { query, sql, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { scheduleJob, type OutsideJob } from '../jobs/index.ts';
import { Message } from '../messages/index.ts';
import { readSettings } from '../settings/index.ts';
import { Ticket } from '../tickets/index.ts';
import { readBotState } from './botStates.ts';
import { isInPlan } from './readRules.ts';
import { answerOf, failedWith, responders, type Line } from './responders.ts';
import { lockIfThere, tellBot } from './tellBot.ts';

type Ask = BotAction & { type: 'ask'; ticketId: number };

/** Holds no lock and no database connection while it waits, so a slow service delays its own conversation alone. */
export const askResponder: OutsideJob<Ask> = {
  name: 'askResponder',
  atOnce: 200,
  perCompany: 80,
  tries: 3,
  async perform(actor, ask, signal) {
    const { ticketId, turn, responder, messageIds } = ask;
    const ticket = await Ticket.findByPk(ticketId);
    const state = ticket && (await readBotState(ticket)).state;
    if (!ticket || !state?.isAsking || state.turn !== turn) return;
    if (!(await isInPlan(actor, responder)))
      return takeAnswer(ticketId, turn, failedWith(new AppError('ERR_PLAN_LACKS_FEATURE')));
    if (responders.get(responder.kind)?.isRepeatable === false && !(await markAsked(ask)))
      return takeAnswer(ticketId, turn, failedWith(new AppError('ERR_BOT_INTERRUPTED')));

    const customer = await findContact(actor, ticket.contactId);
    const messages = await Message.findAll({ where: { id: messageIds }, order: ['id'] });
    const answer = await answerOf(responder, {
      actor,
      ticket,
      customer,
      language: (await readSettings(actor)).botLanguage,
      heard: messages.map((message) => ({ text: message.body, message })),
      history: (limit) => historyOf(ask, limit),
      session: state.session,
      signal,
    });
    await takeAnswer(ticketId, turn, answer);
  },
  giveUp: (_actor, { ticketId, turn }) =>
    takeAnswer(ticketId, turn, failedWith(new AppError('ERR_INTERNAL'))),
};

export const planAsking = ({
  ticket,
  action,
}: {
  ticket: Ticket;
  action: Omit<Ask, 'ticketId'>;
}): Promise<void> => scheduleJob(systemOf(ticket), askResponder, { ...action, ticketId: ticket.id });

const takeAnswer = (ticketId: number, turn: number, answer: BotAnswer): Promise<void> =>
  transaction(async () => {
    const ticket = await lockIfThere(ticketId);
    if (ticket) await tellBot(ticket, [{ type: 'answered', turn, answer }]);
  });

/** False if an earlier run got this far. */
async function markAsked({ ticketId, turn }: Ask): Promise<boolean> {
  const marked = await query(sql`
    UPDATE bot_states SET asked_turn = ${turn} WHERE ticket_id = ${ticketId} AND asked_turn IS DISTINCT FROM ${turn} RETURNING 1`);
  return marked.length > 0;
}

async function historyOf({ ticketId, messageIds }: Ask, limit: number): Promise<Line[]> {
  // What the customer wrote after the question belongs to the next one.
  const lines = await query<Line>(sql`
    SELECT NOT from_me AS is_customers, text FROM messages, coalesce(details ->> 'transcript', body) AS text
    WHERE ticket_id = ${ticketId} AND text <> '' AND NOT is_deleted AND (from_me OR id < ALL(${messageIds}))
    ORDER BY id DESC LIMIT ${limit}`);
  return lines.toReversed();
}

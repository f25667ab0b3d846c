import { readSettings } from '../../accounts/settings/index.ts';
import { asCustomer, findContact } from '../../contacts/records/index.ts';
import { Message } from '../../inbox/messages/index.ts';
import { Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import type { BotAction, BotAnswer, ResponderRef } from '../engine/index.ts';
import { readBotState } from './botStates.ts';
import type { BotQuestion } from './playEvents.ts';
import { isInPlan } from './readRules.ts';
import { recordResponderHealth } from './recordResponderHealth.ts';
import { answerOf, failedWith, LONGEST_LINE, responders, type Line } from './responders.ts';
import { lockTicketIfExists, runBot } from './runBot.ts';

type Ask = BotAction & { type: 'ask'; ticketId: number };

/** A responder is about to be asked, outside any transaction. An error given here sends the ticket to people. */
export const responderGuards = extensionPoint<
  { ticket: Ticket; responder: ResponderRef },
  AppError | undefined
>();

/** Holds no lock and no database connection while it waits, so a slow service delays its own conversation alone. */
export const askResponder = defineJob<Ask>({
  kind: 'external',
  name: 'askResponder',
  atOnce: 200,
  perCompany: 80,
  tries: 3,
  async run(actor, ask, signal) {
    const { ticketId, turn, responder, messageIds } = ask;
    const ticket = await Ticket.findByPk(ticketId);
    const state = ticket && (await readBotState(ticket)).state;
    if (!ticket || !state?.isAsking || state.turn !== turn) return;
    if (!(await isInPlan(actor, responder)))
      return takeAnswer(ask, failedWith(new AppError('ERR_PLAN_LACKS_FEATURE')));
    const refusal = (await responderGuards.run({ ticket, responder })).find(Boolean);
    if (refusal) return takeAnswer(ask, failedWith(refusal));
    if (responders.get(responder.kind)?.isRepeatable === false && !(await markAsked(ask)))
      return takeAnswer(ask, failedWith(new AppError('ERR_BOT_INTERRUPTED')));

    const customer = await asCustomer(await findContact(actor, ticket.contactId));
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
    await takeAnswer(ask, answer);
    // A flow decides for itself whether a failed request is a fault.
    if (responder.kind !== 'request') await recordResponderHealth(actor, responder, answer);
  },
  giveUp: (_actor, ask) => takeAnswer(ask, failedWith(new AppError('ERR_INTERNAL'))),
});

export const scheduleResponder = ({ ticket, action }: BotQuestion): Promise<void> =>
  scheduleJob(systemOf(ticket), askResponder, { ...action, ticketId: ticket.id });

const takeAnswer = ({ ticketId, turn }: Ask, answer: BotAnswer): Promise<void> =>
  transaction(async () => {
    const ticket = await lockTicketIfExists(ticketId);
    if (ticket) await runBot(ticket, [{ type: 'answered', turn, answer }]);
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
    SELECT NOT from_me AS is_customers, text
    FROM messages, left(coalesce(details ->> 'transcript', CASE WHEN from_me THEN body
      WHEN media_type = 'application' THEN trim('[document] ' || body)
      WHEN media_type IN ('image', 'video', 'audio') THEN trim('[' || media_type || '] ' || body)
      ELSE body END), ${LONGEST_LINE}) AS text
    WHERE ticket_id = ${ticketId} AND text <> '' AND NOT is_deleted AND (from_me OR id < ALL(${messageIds}))
    ORDER BY id DESC LIMIT ${limit}`);
  return lines.toReversed();
}

// A comment may be answered once, in private, and opens no window. So it gets one message, which asks for an answer, and
// waits in a resolved ticket as a campaign's message does. The answer opens a ticket, whose bot is told of the comment.

import { Ack, defaultCommentReply } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { abilitiesOf, connectionService, readSendingRights } from '../../channels/connections/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import {
  fitToChannel,
  lockMessage,
  saveMessage,
  sendMessage,
  variableFillerOf,
  type ArrivingMessage,
  type MessageChange,
  type Route,
} from '../../inbox/messages/index.ts';
import { lockTicket, ticketForOutbound, type Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { DAY, fromNow } from '../../infra/runtime/index.ts';
import { socialAccountOf } from '../accounts/index.ts';

/** For so long a customer's next message is taken to be about their comment. */
const REMEMBERED = 7 * DAY;

export async function routeComment({
  source,
  contact,
  content,
}: ArrivingMessage): Promise<Route | undefined> {
  if (!content.details?.commentId) return undefined;
  return { ticket: await ticketForOutbound(source, contact, source.connectionId), details: {} };
}

export async function followComments({ message, ticket: view }: MessageChange): Promise<void> {
  if (!view.channel || view.whatsappId === null || !abilitiesOf(view.channel).comments) return;
  const ticket = await lockTicket(systemOf(view), view.id);
  const { commentId } = message.details;
  await (commentId ? replyInPrivate(ticket, view.whatsappId, commentId) : recallComment(ticket, message.id));
}

const messagesWith = ({ contactId, connectionId }: Ticket, since: Date): Sql => sql`messages
  WHERE ticket_id IN (SELECT id FROM tickets WHERE contact_id = ${contactId} AND connection_id = ${connectionId})
    AND sent_at > ${since}`;

async function replyInPrivate(ticket: Ticket, connectionId: number, commentId: string): Promise<void> {
  const actor = systemOf(ticket);
  const { contactId } = ticket;
  const { isBotDisabled } = await findContact(actor, contactId);
  const { closesAt } = await readSendingRights({ connectionId, contactId });
  const isAttended = ticket.status === 'open' && closesAt !== null;
  if (isBotDisabled || isAttended || (await awaitsAnswer(ticket))) return;

  const { commentReply } = socialAccountOf(await connectionService.find(actor, connectionId));
  const fill = await variableFillerOf(actor, ticket, 'bot');
  const body = fill(commentReply).trim() || defaultCommentReply[(await readSettings(actor)).botLanguage];
  // Only one part could leave.
  const { ahead } = await fitToChannel(connectionId, { mediaType: 'chat', body });
  await sendMessage(actor, ticket, 'bot', {
    mediaType: 'chat',
    body: ahead[0] ?? body,
    details: { privateReplyTo: commentId },
  });
}

/** Somebody who comments again and again is asked once a day. */
async function awaitsAnswer(ticket: Ticket): Promise<boolean> {
  const [latest] = await query<{ fromMe: boolean }>(sql`
    SELECT from_me FROM ${messagesWith(ticket, fromNow(-DAY))}
      AND CASE WHEN from_me THEN details ? 'privateReplyTo' AND ack <> ${Ack.failed} ELSE NOT details ? 'commentId' END
    ORDER BY id DESC LIMIT 1`);
  return latest?.fromMe ?? false;
}

async function recallComment(ticket: Ticket, messageId: number): Promise<void> {
  const [previous] = await query<{ body: string; isComment: boolean }>(sql`
    SELECT body, details ? 'commentId' AS is_comment FROM ${messagesWith(ticket, fromNow(-REMEMBERED))}
      AND NOT from_me AND id < ${messageId} ORDER BY id DESC LIMIT 1`);
  const message = previous?.isComment && (await lockMessage({ id: messageId }));
  if (message) await saveMessage(message, { details: { ...message.details, afterComment: previous.body } });
}

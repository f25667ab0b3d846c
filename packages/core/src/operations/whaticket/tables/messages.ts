import { Ack, type ErrorCode } from '@balcao/contracts';
import { toTheSecond, type MessageOrigin, type Reaction } from '../../../inbox/messages/index.ts';
import { query, sql, type Sql } from '../../../infra/database/index.ts';
import { openReplyWindows, Skip, type Mapping, type Row } from '../../moveIn/index.ts';
import { contentOf, rawPartOf } from './messageContent.ts';

/** The family starts the texts of bots and campaigns with an invisible mark. */
const MARKS: Record<string, MessageOrigin> = { '\u200E': 'bot', '\u200C': 'campaign' };

const bodyOf = (row: Row) => row.text('body').replace(/^[\u200E\u200C]+ ?/, '');
const isReaction = (row: Row) => row.text('mediaType') === 'reactionMessage';
const writerOf = (row: Row) =>
  row.flag('fromMe') ? null : (row.idOf('contactId') ?? Number(row.parent('ticketId').contactId));

/** Nothing arrives pending or unread, which would send it, or a receipt for it. Baileys counts one higher than we do. */
function ackOf(row: Row): number {
  if (!row.flag('fromMe')) return Ack.read;
  return Math.min(Math.max(row.count('ack') - Number(row.has('dataJson')), Ack.sent), Ack.played);
}

export const messages: Mapping = {
  table: 'Messages',
  into: 'messages',
  needs: ['id', 'ticketId', 'body', 'fromMe'],
  refers: { ticketId: 'Tickets', contactId: 'Contacts', userId: 'Users' },
  owner: ['ticketId'],
  async convert(row) {
    const ticket = row.parent('ticketId');
    if (isReaction(row)) return undefined;
    if (row.flag('isPrivate') && !row.text('mediaUrl')) return keepAsNote(row);
    const fromMe = row.flag('fromMe');
    const { mediaType, body, details = {}, file } = await contentOf(row, bodyOf(row));
    return {
      ticket_id: ticket.id,
      connection_id: ticket.connectionId,
      channel_id: row.text('wid') || row.text('id'),
      from_me: fromMe,
      origin: fromMe ? (MARKS[row.text('body').charAt(0)] ?? 'agent') : 'customer',
      contact_id: writerOf(row),
      user_id: fromMe ? row.idOf('userId') : null,
      body,
      media_type: mediaType,
      details,
      file_id: file ?? null,
      failure: file === null ? ('ERR_MEDIA_NOT_IMPORTED' satisfies ErrorCode) : null,
      ack: ackOf(row),
      is_deleted: row.flag('isDeleted'),
      edited_at: row.flag('isEdited') ? row.updatedAt : null,
      sent_at: toTheSecond(row.createdAt),
    };
  },

  async afterInsert(rows) {
    const replies = rows.filter((row) => row.fields && row.text('quotedMsgId'));
    if (replies.length > 0) await linkQuotes(replies);
    for (const row of rows.filter(isReaction)) await react(row);
  },

  settle: openReplyWindows,
};

export const earlierTexts: Mapping = {
  table: 'OldMessages',
  needs: ['messageId', 'ticketId', 'body'],
  refers: { ticketId: 'Tickets' },
  owner: ['ticketId'],
  async convert(row) {
    const { id, connectionId } = row.parent('ticketId');
    const kept = await query(sql`
      UPDATE messages SET details = details || jsonb_build_object('earlierTexts', coalesce(details -> 'earlierTexts', '[]') || to_jsonb(${bodyOf(row)}::text))
      WHERE id = ${inTicket(sql`${id}::bigint`, sql`${connectionId}::bigint`, sql`${row.text('messageId')}`)} RETURNING id`);
    if (kept.length === 0) throw new Skip('its message is not there');
  },
};

async function keepAsNote(row: Row): Promise<undefined> {
  await query(sql`
    INSERT INTO ticket_events (company_id, ticket_id, kind, text, actor_id, created_at)
    VALUES (${row.companyId}, ${row.parent('ticketId').id}, 'note', ${bodyOf(row)}, ${row.idOf('userId')}, ${row.createdAt})`);
  row.change('it was private, and is now a note');
  return undefined;
}

/** A ticket's message by WhatsApp's id. Only one that has a connection can be found by index. */
const inTicket = (ticketId: Sql, connectionId: Sql, channelId: Sql) => sql`(
  SELECT id FROM (
    SELECT id, ticket_id FROM messages WHERE connection_id = ${connectionId} AND channel_id = ${channelId}
    UNION ALL
    SELECT id, ticket_id FROM messages WHERE ${connectionId} IS NULL AND ticket_id = ${ticketId} AND channel_id = ${channelId}
    LIMIT 1) AS found
  WHERE ticket_id = ${ticketId})`;

async function linkQuotes(rows: Row[]): Promise<void> {
  const ids = rows.map(({ fields }) => fields?.id);
  const ofReply = (values: Sql) => sql`(${values})[array_position(${ids}::bigint[], reply.id)]`;
  // Some forks number their messages, and quote by that number.
  const isNumbered = rows.every((row) => typeof row.value('quotedMsgId') === 'number');
  const stepsBack = () => rows.map((row) => row.count('id') - row.count('quotedMsgId'));
  const quoted = isNumbered
    ? sql`(SELECT id FROM messages WHERE id = reply.id - ${ofReply(sql`${stepsBack()}::bigint[]`)} AND ticket_id = reply.ticket_id)`
    : inTicket(
        sql`reply.ticket_id`,
        sql`reply.connection_id`,
        ofReply(sql`${rows.map((row) => row.text('quotedMsgId'))}::text[]`),
      );
  await query(sql`UPDATE messages AS reply SET quoted_id = ${quoted} WHERE id = ANY(${ids})`);
}

async function react(row: Row): Promise<void> {
  const { id, connectionId } = row.parent('ticketId');
  const { key, text } = rawPartOf(row);
  const reaction: Reaction = {
    contactId: writerOf(row),
    fromMe: row.flag('fromMe'),
    name: row.flag('fromMe') ? '' : ((row.find('contactId')?.name as string | undefined) ?? ''),
    emoji: (text ?? bodyOf(row)).slice(0, 32).toWellFormed(),
    at: row.createdAt.getTime(),
  };
  const target = inTicket(
    sql`${id}::bigint`,
    sql`${connectionId}::bigint`,
    sql`${key?.id ?? row.text('quotedMsgId')}`,
  );
  const reacted = await query(sql`
    UPDATE messages SET reactions = ${JSON.stringify([reaction])}::jsonb || (
      SELECT coalesce(jsonb_agg(other), '[]') FROM jsonb_array_elements(reactions) AS other
      WHERE other -> 'contactId' <> ${JSON.stringify(reaction.contactId)}::jsonb)
    WHERE id = ${target} RETURNING id`);
  if (reacted.length > 0) row.merge('it is a reaction, shown on its message');
  else row.skip('it reacts to a message that is not there');
}

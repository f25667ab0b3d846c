import { Ack, type ErrorCode } from '@balcao/contracts';
import { toTheSecond } from '../../../inbox/messages/index.ts';
import { query, sql } from '../../../infra/database/index.ts';
import { USER_PREFIX, visitorMessageIdOf } from '../../../siteChat/index.ts';
import { openReplyWindows, Skip, type Fields, type Mapping, type Row } from '../../moveIn/index.ts';
import { addressOfLink, linkWithId } from '../addresses.ts';
import type { Inboxes } from '../inboxKinds.ts';
import { memberOf } from '../joins.ts';
import { marksOf } from '../markdown.ts';
import { WITH_BLOBS } from './attachments.ts';
import { contentOf, originOf, TYPES } from './messageContent.ts';
import { addToTimelines, entryOf } from './notes.ts';

/** By `status`. */
const ACKS = [Ack.sent, Ack.delivered, Ack.read, Ack.failed];

/** On these, a message's id holds its customer's. */
const NAMES_ITS_CHAT = ['telegram', 'siteChat'];

/** The id by which our channel knows it, so that a reply, a thread or the phone's history finds it. */
function channelIdOf(row: Row, inboxes: Inboxes, given: string): string | null {
  const { account } = addressOfLink(row, inboxes, row.part('link')) ?? {};
  if (account?.channel === 'siteChat')
    return account.id.startsWith(USER_PREFIX)
      ? visitorMessageIdOf(account, `imported-${row.sourceId}`)
      : null;
  if (!given) return null;
  if (inboxes.get(row.count('inbox_id'))?.channel === 'email') return `<${given.replace(/^<|>$/g, '')}>`;
  return account?.channel === 'telegram' ? `${account.id}:${given}` : given.replace(/^WAID:/, '');
}

function messageOf(row: Row, inboxes: Inboxes): Fields {
  const [ticket, attributes] = [row.parent('conversation_id'), row.part('content_attributes')];
  const origin = originOf(row, attributes);
  const { body, details } = contentOf(row, attributes, origin, inboxes.get(row.count('inbox_id')));
  const [fromMe, isDeleted] = [origin !== 'customer', attributes.flag('deleted')];
  // Nothing arrives pending or unread, which would send it, or a receipt for it.
  const ack = fromMe ? (ACKS[row.count('status')] ?? Ack.sent) : Ack.read;
  const isFailed = ack === Ack.failed;
  const isEmpty = !body && !isDeleted && !row.flag('has_attachments');
  if (isEmpty) row.change('it has nothing that can be shown');
  return {
    ticket_id: ticket.id,
    connection_id: ticket.connectionId,
    channel_id: isFailed ? null : channelIdOf(row, inboxes, row.text('source_id')),
    from_me: fromMe,
    origin,
    contact_id: fromMe ? null : ticket.contactId,
    user_id: origin === 'agent' ? row.idOf('sender_id') : null,
    body,
    media_type: isEmpty ? 'unsupported' : 'chat',
    details: isFailed ? { ...details, refusal: attributes.text('external_error') || undefined } : details,
    ack,
    failure: isFailed ? ('ERR_CHANNEL_REFUSED' satisfies ErrorCode) : null,
    is_deleted: isDeleted,
    sent_at: toTheSecond(row.createdAt),
  };
}

const noteOf = (row: Row) =>
  entryOf(
    row,
    row.parent('conversation_id').id,
    [marksOf(row.text('content').trim()), row.text('private_files')].filter(Boolean).join('\n'),
    row.idOf('sender_id'),
  );

/** Only within one contact's chat on one connection. */
async function linkQuotes(rows: Row[], inboxes: Inboxes): Promise<void> {
  const replies = rows.flatMap((row) => {
    const attributes = row.part('content_attributes');
    const [own, external] = [attributes.text('in_reply_to'), attributes.text('in_reply_to_external_id')];
    if (!own && !external) return [];
    const quotedId = /^\d{1,10}$/.test(own) ? row.idIn('messages', Number(own)) : null;
    return {
      id: row.fields?.id,
      quoted_id: quotedId,
      channel_id: external ? channelIdOf(row, inboxes, external) : null,
    };
  });
  if (replies.length === 0) return;
  await query(sql`
    UPDATE messages AS reply SET quoted_id = (
      SELECT quoted.id FROM messages AS quoted JOIN tickets ON tickets.id = quoted.ticket_id
      WHERE quoted.id = coalesce(given.quoted_id, (
          SELECT min(id) FROM messages WHERE connection_id = reply.connection_id AND channel_id = given.channel_id))
        AND quoted.id <> reply.id AND quoted.connection_id IS NOT DISTINCT FROM reply.connection_id
        AND tickets.contact_id = (SELECT contact_id FROM tickets WHERE id = reply.ticket_id))
    FROM json_populate_recordset(NULL::messages, ${JSON.stringify(replies)}) AS given WHERE reply.id = given.id`);
}

export function messagesOf(inboxes: Inboxes): Mapping {
  const linked = [...inboxes.values()].filter(({ channel = '' }) => NAMES_ITS_CHAT.includes(channel));
  return {
    table: 'messages',
    into: 'messages',
    needs: ['id', 'conversation_id', 'message_type', 'content', 'private'],
    joins: {
      sender_id: `CASE WHEN t.sender_type = 'User' THEN ${memberOf('t.sender_id')} END`,
      link: `CASE WHEN t.inbox_id = ANY('{${linked.map(({ id }) => id).join()}}') THEN (
        ${linkWithId('(SELECT contact_inbox_id FROM conversations WHERE id = t.conversation_id)')}) END`,
      has_attachments: `CASE WHEN coalesce(trim(t.content), '') = '' THEN EXISTS (SELECT FROM attachments WHERE message_id = t.id) END`,
      private_files: `CASE WHEN t.private THEN (
        SELECT string_agg('[' || filename || ']', E'\\n' ORDER BY attachments.id) FROM attachments, ${WITH_BLOBS}
        WHERE message_id = t.id AND record_id = attachments.id) END`,
    },
    refers: { conversation_id: 'conversations', sender_id: 'account_users' },
    owner: ['conversation_id'],
    convert(row) {
      row.parent('conversation_id');
      if (row.count('message_type') === TYPES.activity)
        throw new Skip('it only tells of a change, such as an assignment');
      if (!row.flag('private')) return messageOf(row, inboxes);
      if (row.part('content_attributes').flag('deleted')) throw new Skip('it is a note that was deleted');
      row.change('it was private, and is now a note');
      return undefined;
    },
    // A bridge gives an edit the id of the message that it changes.
    afterClash: { channel_id: null },

    async afterInsert(rows) {
      await addToTimelines(rows.filter(({ fields }) => !fields).map(noteOf));
      await linkQuotes(
        rows.filter(({ fields }) => fields),
        inboxes,
      );
    },
    settle: openReplyWindows,
  };
}

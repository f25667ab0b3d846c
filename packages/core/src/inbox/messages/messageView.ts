import type { message, QuotedMessage, TicketPlace } from '@balcao/contracts';
import type { z } from 'zod';
import { contactJson } from '../../contacts/records/index.ts';
import { prepared, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { urlOfFileId } from '../../infra/files/index.ts';
import { namedOrFormer } from '../tickets/index.ts';

/** A message as the API shows it. */
export type MessageView = z.input<typeof message> & {
  /** What it quotes from another ticket, which `quotedMsg` hides until `asReadBy` knows the reader. */
  distantQuote?: (TicketPlace & { quotedMsg: QuotedMessage }) | null;
};

const quotedJson = sql`jsonb_build_object(
  'id', quoted.id, 'ticketId', quoted.ticket_id, 'fromMe', quoted.from_me, 'mediaType', quoted.media_type,
  'body', left(CASE quoted.media_type
    WHEN 'locationMessage' THEN split_part(quoted.body, '|', 3)
    WHEN 'application' THEN quoted.details #>> '{media,name}'
    ELSE quoted.body END, 255),
  'authorName', (SELECT name FROM contacts WHERE id = quoted.contact_id))`;

const hiddenJson = sql`jsonb_build_object(
  'id', NULL, 'ticketId', NULL, 'fromMe', quoted.from_me, 'mediaType', 'chat', 'body', '', 'authorName', NULL, 'isHidden', true)`;

const quoteColumns = sql`
  coalesce(
    (SELECT CASE quoted.ticket_id WHEN messages.ticket_id THEN ${quotedJson} ELSE ${hiddenJson} END
      FROM messages AS quoted WHERE quoted.id = messages.quoted_id),
    messages.details -> 'quote') AS quoted_msg,
  (SELECT (SELECT jsonb_build_object('status', status, 'userId', user_id, 'queueId', queue_id, 'connectionId', connection_id, 'quotedMsg', ${quotedJson})
      FROM tickets WHERE id = quoted.ticket_id)
    FROM messages AS quoted WHERE quoted.id = messages.quoted_id AND quoted.ticket_id <> messages.ticket_id) AS distant_quote`;

export const messageViewsOf = (source: Sql): Sql => sql`
  SELECT id, channel_id, client_id, ticket_id, from_me, origin, body, media_type, details, ack, failure, revision,
    is_deleted, edited_at IS NOT NULL AS is_edited, sent_at AS created_at,
    jsonb_path_query_array(reactions, '$[*] ? (@.emoji != "")') AS reactions,
    jsonb_path_query_array(votes, '$[*] ? (@.options.size() > 0)') AS votes,
    ${urlOfFileId(sql`messages.file_id`)} AS media_url,
    ${urlOfFileId(sql`messages.fallback_file_id`)} AS media_fallback_url,
    ${quoteColumns},
    (SELECT ${contactJson} FROM contacts WHERE id = messages.contact_id) AS contact,
    ${namedOrFormer('users', 'messages', 'user_id')} AS user
  FROM ${source} AS messages`;

export const selectMessageViews: Sql = messageViewsOf(sql`messages`);

export const viewMessage = (id: number): Promise<MessageView> =>
  queryOne(prepared(sql`${selectMessageViews} WHERE id = ${id}`));

import type { message } from '@balcao/contracts';
import type { z } from 'zod';
import { contactJson } from '../contacts/index.ts';
import { frequent, queryOne, sql, type Sql } from '../database/index.ts';
import { urlOfFileId } from '../files/index.ts';
import { namedOrFormer } from '../tickets/index.ts';

/** A message as the API shows it. */
export type MessageView = z.input<typeof message>;

const quotedJson = sql`coalesce(
  (SELECT jsonb_build_object(
      'id', quoted.id, 'ticketId', quoted.ticket_id, 'fromMe', quoted.from_me, 'mediaType', quoted.media_type,
      'body', left(CASE quoted.media_type
        WHEN 'locationMessage' THEN split_part(quoted.body, '|', 3)
        WHEN 'application' THEN quoted.details #>> '{media,name}'
        ELSE quoted.body END, 255),
      'authorName', (SELECT name FROM contacts WHERE id = quoted.contact_id))
    FROM messages AS quoted WHERE quoted.id = messages.quoted_id),
  messages.details -> 'quote')`;

export const messageViewsOf = (source: Sql): Sql => sql`
  SELECT id, channel_id, client_id, ticket_id, from_me, origin, body, media_type, details, ack, failure, revision,
    is_deleted, edited_at IS NOT NULL AS is_edited, sent_at AS created_at,
    jsonb_path_query_array(reactions, '$[*] ? (@.emoji != "")') AS reactions,
    ${urlOfFileId(sql`messages.file_id`)} AS media_url,
    ${urlOfFileId(sql`messages.fallback_file_id`)} AS media_fallback_url,
    ${quotedJson} AS quoted_msg,
    (SELECT ${contactJson} FROM contacts WHERE id = messages.contact_id) AS contact,
    ${namedOrFormer('users', 'messages', 'user_id')} AS user
  FROM ${source} AS messages`;

export const selectMessageViews: Sql = messageViewsOf(sql`messages`);

export const viewMessage = (id: number): Promise<MessageView> =>
  queryOne(frequent(sql`${selectMessageViews} WHERE id = ${id}`));

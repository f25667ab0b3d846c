import type { message } from '@balcao/contracts';
import type { z } from 'zod';
import { contactJson } from '../contacts/index.ts';
import { queryOne, sql, type Sql } from '../database/index.ts';

/** A message as the API shows it. */
export type MessageView = z.input<typeof message>;

export const selectMessageViews: Sql = sql`
  SELECT id, channel_id, client_id, ticket_id, from_me, origin, body, media_type, ack, failure, revision,
    sent_at AS created_at,
    (SELECT ${contactJson} FROM contacts WHERE id = messages.contact_id) AS contact,
    (SELECT json_build_object('id', id, 'name', name) FROM users WHERE id = messages.user_id) AS user
  FROM messages`;

export const viewMessage = (id: number): Promise<MessageView> =>
  queryOne(sql`${selectMessageViews} WHERE id = ${id}`);

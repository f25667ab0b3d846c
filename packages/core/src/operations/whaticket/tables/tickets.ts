import { color, defaultSettings, type TicketStatus } from '@balcao/contracts';
import { primaryIdentityIdOf } from '../../../contacts/identities/index.ts';
import { query, sql, type Sql } from '../../../infra/database/index.ts';
import type { Mapping } from '../mapping.ts';
import { Skip, type Row } from '../Row.ts';
import { anyColor } from './directory.ts';

const dayFormat = new Intl.DateTimeFormat('sv-SE', { timeZone: defaultSettings.timeZone });

/** Forks add states: `nps` waits for a rating, and `group`, `lgpd` and `chatbot` for people. */
function statusOf(row: Row, userId: number | null, connectionId: number | null): TicketStatus {
  const status = row.text('status');
  if (status === 'closed' || status === 'nps') return 'closed';
  if (!connectionId) {
    row.change('resolved, since its connection is gone');
    return 'closed';
  }
  if (status === 'open' && !userId) row.change('back in line, since it has no agent');
  return ['open', 'group'].includes(status) && userId ? 'open' : 'pending';
}

const ANSWERS_ITS_CONTACT = sql`identity_id = ${primaryIdentityIdOf(sql`tickets.contact_id`)}`;

export const tickets: Mapping = {
  table: 'Tickets',
  into: 'tickets',
  needs: ['id', 'status', 'contactId'],
  refers: { contactId: 'Contacts', userId: 'Users', queueId: 'Queues', whatsappId: 'Whatsapps' },
  owner: ['contactId'],
  lends: ['company_id', 'contact_id', 'connection_id', 'queue_id', 'user_id', 'status'],
  convert(row) {
    const [userId, connectionId] = [row.idOf('userId'), row.idOf('whatsappId')];
    const status = statusOf(row, userId, connectionId);
    return {
      uuid: row.uuid(),
      protocol: dayFormat.format(row.createdAt).replaceAll('-', '') + row.sourceId.padStart(6, '0'),
      status,
      origin: 'customer',
      contact_id: row.parent('contactId').id,
      connection_id: connectionId,
      queue_id: row.idOf('queueId'),
      user_id: status === 'pending' ? null : userId,
      last_message: row.text('lastMessage').slice(0, 255).toWellFormed(),
      unread_messages: status === 'closed' ? 0 : row.count('unreadMessages'),
      closed_at: status === 'closed' ? row.updatedAt : null,
    };
  },
  twin: {
    reason: 'its contact has another unresolved ticket on the connection',
    where: ({ contact_id, connection_id }) =>
      sql`contact_id = ${contact_id} AND connection_id = ${connection_id} AND status <> 'closed'`,
  },

  /** Two that became one stay with whoever had accepted either. */
  async afterInsert(rows) {
    for (const { fate, fields } of rows) {
      if (!fate || !fields) continue;
      const kept = sql`id = ${fate.mergedInto}`;
      await query(sql`
        UPDATE tickets SET unread_messages = unread_messages + ${fields.unread_messages},
          updated_at = greatest(updated_at, ${fields.updated_at}) WHERE ${kept}`);
      if (fields.status === 'open')
        await query(sql`
          UPDATE tickets SET status = 'open', user_id = ${fields.user_id}, queue_id = ${fields.queue_id}
          WHERE ${kept} AND status = 'pending'`);
    }
  },

  async settle(ours) {
    await previewLastMessages(ours);
    await query(sql`UPDATE tickets SET ${ANSWERS_ITS_CONTACT} WHERE ${ours} AND identity_id IS NULL`);
    await query(sql`
      UPDATE tickets SET waiting_since = (
        SELECT min(sent_at) FROM messages WHERE ticket_id = tickets.id AND NOT from_me
          AND id > (SELECT coalesce(max(id), 0) FROM messages WHERE ticket_id = tickets.id AND origin = 'agent'))
      WHERE ${ours} AND status <> 'closed'`);
    // No bot is to answer what was written before.
    await query(sql`
      INSERT INTO bot_states (company_id, ticket_id, state, heard_up_to)
      SELECT company_id, id, '{}', (SELECT coalesce(max(id), 0) FROM messages) FROM tickets WHERE ${ours}`);
    await query(sql`
      SELECT setval('protocol_numbers', greatest(nextval('protocol_numbers'), (SELECT max(id) FROM tickets WHERE ${ours})))`);
  },
};

/** Sets the identity too, which saves writing most tickets a second time. */
const previewLastMessages = (ours: Sql) =>
  query(sql`
    UPDATE tickets SET ${ANSWERS_ITS_CONTACT}, (last_message, last_message_type, last_message_from_me, last_message_at) = (
      SELECT left(CASE
          WHEN media_type = 'locationMessage' THEN split_part(body, '|', 3)
          WHEN media_type = 'application' AND body = '' THEN details #>> '{media,name}'
          ELSE body END, 255), media_type, from_me, sent_at
      FROM messages WHERE ticket_id = tickets.id ORDER BY sent_at DESC, id DESC LIMIT 1)
    WHERE ${ours} AND EXISTS (SELECT FROM messages WHERE ticket_id = tickets.id)`);

export const tags: Mapping = {
  table: 'Tags',
  into: 'tags',
  needs: ['id', 'name'],
  convert: (row) => ({
    name: row.text('name').trim(),
    color: row.parsed('color', color) ?? anyColor(),
    kanban: Number(row.flag('kanban')),
  }),
  twin: {
    reason: 'another tag has its name',
    where: ({ company_id, name }) => sql`company_id = ${company_id} AND fold(name) = fold(${name})`,
  },
};

export const ticketTags: Mapping = {
  table: 'TicketTags',
  into: 'ticket_tags',
  needs: ['ticketId', 'tagId'],
  key: ['ticket_id', 'tag_id'],
  refers: { ticketId: 'Tickets', tagId: 'Tags' },
  owner: ['ticketId'],
  convert: (row) => ({ ticket_id: row.parent('ticketId').id, tag_id: row.parent('tagId').id }),
};

export const notes: Mapping = {
  table: 'TicketNotes',
  into: 'ticket_events',
  needs: ['note'],
  refers: { ticketId: 'Tickets', contactId: 'Contacts', userId: 'Users' },
  owner: ['ticketId', 'contactId'],
  convert: async (row) => ({
    ticket_id: row.idOf('ticketId') ?? (await latestTicketOf(row)),
    kind: 'note',
    text: row.text('note'),
    actor_id: row.idOf('userId'),
  }),
};

async function latestTicketOf(row: Row): Promise<number> {
  const [ticket] = await query<{ id: number }>(
    sql`SELECT id FROM tickets WHERE contact_id = ${row.parent('contactId').id} ORDER BY id DESC LIMIT 1`,
  );
  if (!ticket) throw new Skip('its contact has no ticket');
  return ticket.id;
}

import { defaultSettings, type TicketStatus } from '@balcao/contracts';
import {
  colorOf,
  joinTwinTickets,
  latestTicketOf,
  settleTickets,
  Skip,
  TAG_TWIN,
  TICKET_TWIN,
  type Mapping,
  type Row,
} from '../../moveIn/index.ts';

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
  twin: TICKET_TWIN,
  afterInsert: joinTwinTickets,
  settle: settleTickets,
};

export const tags: Mapping = {
  table: 'Tags',
  into: 'tags',
  needs: ['id', 'name'],
  convert: (row) => ({
    name: row.text('name').trim(),
    color: colorOf(row),
    kanban: Number(row.flag('kanban')),
  }),
  twin: TAG_TWIN,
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
    ticket_id: row.idOf('ticketId') ?? (await ticketOfContact(row)),
    kind: 'note',
    text: row.text('note'),
    actor_id: row.idOf('userId'),
  }),
};

async function ticketOfContact(row: Row): Promise<number> {
  const id = await latestTicketOf(row.parent('contactId').id);
  if (!id) throw new Skip('its contact has no ticket');
  return id;
}

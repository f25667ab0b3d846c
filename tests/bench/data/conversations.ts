import { DAY, HOUR, MINUTE } from '@balcao/core';
import { insertRows, nextId } from './insertRows.ts';

const SPAN_IN_DAYS = 365;
const UNCLOSED_SHARE = 0.02;
const AT_A_TIME = 2000;
const LONG_THREAD = 1000;

/** Put into one of so many messages or names, for the searches. */
export const RARE = { word: 'virabrequim', name: 'Zózimo Quixadá', oneIn: 20_000 };

/** A year of tickets with ten messages each on average, oldest first. The newest are still unclosed. */
export async function storeConversations(company, ticketCount: number, random, words, onProgress) {
  const contacts = [];
  const firstStart = Date.now() - SPAN_IN_DAYS * DAY;
  const longOne = ticketCount > LONG_THREAD ? Math.floor(ticketCount * 0.9) : -1;

  function contactFor(at: Date, mayReturn: boolean, rows) {
    if (mayReturn && contacts.length > 0 && random.chance(0.4)) return random.pick(contacts);
    const id = nextId('contacts');
    // Each contact has one identity, with the same id.
    nextId('identities');
    const number = `55${random.between(21, 99)}9${70_000_001 + id * 7}`;
    const name = contacts.length % (RARE.oneIn / 10) === 500 ? RARE.name : words.name();
    rows.contacts.push({ id, company_id: company.id, name, number, created_at: at, updated_at: at });
    rows.identities.push({
      id,
      company_id: company.id,
      contact_id: id,
      kind: 'number',
      value: number,
      is_verified: true,
      is_primary: true,
    });
    contacts.push(id);
    return id;
  }

  function addTicket(index: number, rows) {
    const day = Math.floor((firstStart + (index / ticketCount) * (SPAN_IN_DAYS - 2) * DAY) / DAY) * DAY;
    const started = day + 11 * HOUR + random.below(10 * HOUR);
    const isClosed = index < ticketCount * (1 - UNCLOSED_SHARE);
    const status = isClosed ? 'closed' : random.pick(['open', 'pending']);
    const queue = index === longOne ? company.queues[0] : random.skewed(company.queues);
    const place = {
      company_id: company.id,
      contact_id: contactFor(new Date(started), isClosed, rows),
      connection_id: company.connectionId,
      queue_id: queue.id,
      user_id: status === 'pending' ? null : random.pick(queue.userIds),
    };
    const id = nextId('tickets');
    const length = index === longOne ? LONG_THREAD : 1 + Math.round(-9.02 * Math.log(1 - random.next()));
    const messages = messagesOf(id, place, started, length);
    const last = messages.at(-1);
    const isWaiting = !isClosed && !last.from_me;
    const closedAt = isClosed ? last.sent_at : null;
    rows.messages.push(...messages);
    rows.tickets.push({
      id,
      ...place,
      identity_id: place.contact_id,
      protocol: `2025${String(id).padStart(10, '0')}`,
      status,
      origin: 'customer',
      last_message: last.body,
      last_message_at: last.sent_at,
      last_message_from_me: last.from_me,
      unread_messages: isWaiting ? random.between(1, 4) : 0,
      waiting_since: isWaiting ? last.sent_at : null,
      is_snoozed: !isClosed && random.chance(0.05),
      closed_at: closedAt,
      created_at: new Date(started),
      updated_at: last.sent_at,
    });
    const repliedAt = messages.find(({ from_me }) => from_me)?.sent_at ?? null;
    rows.rounds.push({
      ...place,
      ticket_id: id,
      started_at: new Date(started),
      accepted_at: status === 'pending' ? null : (repliedAt ?? last.sent_at),
      replied_at: repliedAt,
      closed_at: closedAt,
      by_customer: true,
      rating: isClosed && random.chance(0.3) ? random.skewed([3, 2, 1]) : null,
      reply_target: 10,
      reason: isClosed ? random.skewed(['', 'Dúvida', 'Venda', 'Sem resposta']) : '',
    });
    const tagIds = [
      random.chance(0.3) && random.skewed(company.tagIds),
      random.chance(isClosed ? 0.1 : 0.6) && random.skewed(company.laneIds),
    ];
    for (const tagId of tagIds.filter(Boolean))
      rows.ticket_tags.push({ company_id: company.id, ticket_id: id, tag_id: tagId });
  }

  function messagesOf(ticketId: number, place, started: number, length: number) {
    let at = started;
    return Array.from({ length }, (_, n) => {
      const id = nextId('messages');
      const fromMe = n > 0 && place.user_id !== null && random.chance(0.5);
      const sentAt = new Date(Math.floor(at / 1000) * 1000);
      at += random.below(length > 100 ? MINUTE : 6 * MINUTE);
      return {
        id,
        company_id: company.id,
        ticket_id: ticketId,
        connection_id: company.connectionId,
        channel_id: `3EB0${random.below(2 ** 32).toString(16)}${id}`,
        from_me: fromMe,
        origin: fromMe ? 'agent' : 'customer',
        contact_id: fromMe ? null : place.contact_id,
        user_id: fromMe ? place.user_id : null,
        body: id % RARE.oneIn === 0 ? `Quebrou o ${RARE.word}` : words.sentence(fromMe),
        media_type: 'chat',
        ack: 3,
        sent_at: sentAt,
        created_at: sentAt,
        updated_at: sentAt,
      };
    });
  }

  for (let from = 0; from < ticketCount; from += AT_A_TIME) {
    const rows = {
      contacts: [],
      identities: [],
      tickets: [],
      ticket_tags: [],
      rounds: [],
      messages: [],
    };
    const to = Math.min(from + AT_A_TIME, ticketCount);
    for (let index = from; index < to; index++) addTicket(index, rows);
    for (const [table, list] of Object.entries(rows))
      await insertRows(table, list, { unchecked: !table.startsWith('ticket') });
    onProgress(to - from);
  }
}

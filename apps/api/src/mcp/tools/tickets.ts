import { api, deliveryStatusOf, ticketStatuses } from '@balcao/contracts';
import { z } from 'zod';
import { contactId, queueId, search, ticketId, userId } from '../inputs.ts';
import { briefTicket, fromCustomer, MOST_LISTED } from '../results.ts';
import { tool } from '../tool.ts';

const MOST_NOTES = 5;

const whoIsWaiting = tool({
  name: 'who_is_waiting',
  title: 'See who is waiting',
  description:
    'Lists the customers who await an answer, the longest wait first: those in line for an agent, and those whose agent has not replied.',
  effect: 'reads',
  calls: [api.tickets.list],
  input: z.object({ queueId: queueId.optional() }),
  async run(call, input) {
    const inQueue = input.queueId ? [{ field: 'queue', op: 'is' as const, value: input.queueId }] : [];
    async function waiting(status: 'pending' | 'open') {
      const unanswered =
        status === 'open' ? [{ field: 'waitingMinutes', op: 'atLeast' as const, value: 0 }] : [];
      const filter = { all: [...inQueue, ...unanswered] };
      const { count, tickets } = await call(api.tickets.list, {
        query: { status, filter, showAll: true, sort: 'longestWait', pageSize: MOST_LISTED },
      });
      return { count, tickets: tickets.map(briefTicket) };
    }
    return { inLine: await waiting('pending'), awaitingTheirAgent: await waiting('open') };
  },
});

const findTickets = tool({
  name: 'find_tickets',
  title: 'Find tickets',
  description:
    'Finds conversations, the latest first. A ticket is `pending` while it waits for an agent, `open` while one has it, and `closed` once resolved.',
  effect: 'reads',
  calls: [api.tickets.list],
  input: z.object({
    search: search.describe("Words of the customer's name, number, messages or notes, or a protocol number."),
    status: z.enum(ticketStatuses).optional(),
    contactId: contactId.optional(),
    userId: userId.optional(),
    cursor: z.string().optional().describe('The `nextCursor` of the page before.'),
  }),
  async run(call, { search: searchParam, userId: agentId, ...more }) {
    const { tickets, nextCursor } = await call(api.tickets.list, {
      query: {
        ...more,
        searchParam,
        users: agentId ? [agentId] : undefined,
        showAll: true,
        pageSize: MOST_LISTED,
      },
    });
    return {
      tickets: tickets.map((ticket) => ({
        ...briefTicket(ticket),
        match: fromCustomer(ticket.match?.excerpt ?? ''),
      })),
      nextCursor,
    };
  },
});

const readConversation = tool({
  name: 'read_conversation',
  title: 'Read a conversation',
  description:
    "Gives a ticket's latest messages, oldest first, and the team's notes. Read it before you reply.",
  effect: 'reads',
  calls: [api.messages.list, api.timeline.listNotes],
  input: z.object({
    ticketId,
    cursor: z.string().optional().describe('For earlier messages: the `earlierCursor` of the page before.'),
  }),
  async run(call, { cursor, ...params }) {
    const { ticket, messages, nextCursor } = await call(api.messages.list, {
      params,
      query: { cursor, pageSize: MOST_LISTED },
    });
    const notes = cursor ? [] : await call(api.timeline.listNotes, { query: params });
    return {
      ...briefTicket({ ...ticket, lastMessage: '' }),
      messages: messages.map(
        ({ createdAt, origin, user, mediaType, body, details, fromMe, ack, isDeleted }) => ({
          at: createdAt,
          from: origin,
          agent: user?.name,
          kind: mediaType === 'chat' ? undefined : mediaType,
          text: fromCustomer(body || (details.transcript ?? ''), 1500),
          delivery: fromMe ? deliveryStatusOf(ack) : undefined,
          isDeleted: isDeleted || undefined,
        }),
      ),
      earlierCursor: nextCursor,
      notes: notes.slice(0, MOST_NOTES).map(({ createdAt, user, note }) => ({
        at: createdAt,
        by: user?.name,
        text: fromCustomer(note, 500),
      })),
    };
  },
});

const sendReply = tool({
  name: 'send_reply',
  title: 'Reply to a customer',
  description:
    "Sends a text to a ticket's customer, at once, in the company's name. It cannot be taken back, so have the user approve the words first.",
  effect: 'sends',
  calls: [api.messages.send],
  input: z.object({ ticketId, text: z.string().min(1).describe('Plain text, in which *this* is bold.') }),
  async run(call, { text, ...params }) {
    const { id, ack } = await call(api.messages.send, { params, body: { body: text } });
    return {
      messageId: id,
      delivery: deliveryStatusOf(ack),
      note: 'It is on its way. Do not send it again.',
    };
  },
});

const addNote = tool({
  name: 'add_note',
  title: 'Add a note',
  description:
    'Leaves a note in a ticket for the team. The customer never sees it. "@Name" notifies that agent.',
  effect: 'writes',
  calls: [api.timeline.addNote],
  alsoNeeds: 'tickets.read',
  input: z.object({ ticketId, note: z.string().min(2) }),
  run: async (call, body) => ({ noteId: (await call(api.timeline.addNote, { body })).id }),
});

const assignTicket = tool({
  name: 'assign_ticket',
  title: 'Assign a ticket',
  description:
    'Gives a ticket to an agent or, with only a queue, puts it in line there. The company may have a message that tells the customer so.',
  effect: 'sends',
  calls: [api.tickets.update],
  alsoNeeds: 'tickets.manage',
  input: z
    .object({
      ticketId,
      userId: userId.optional(),
      queueId: queueId.optional(),
      note: z.string().optional().describe('For whoever gets it.'),
    })
    .refine((given) => given.userId ?? given.queueId, 'Give a userId, a queueId or both.'),
  run: async (call, { ticketId: id, userId: agentId = null, ...more }) =>
    briefTicket(
      await call(api.tickets.update, {
        params: { id },
        body: { ...more, userId: agentId, status: agentId ? 'open' : 'pending' },
      }),
    ),
});

const resolveTicket = tool({
  name: 'resolve_ticket',
  title: 'Resolve a ticket',
  description: "Closes a ticket. The customer may get the company's farewell, or a request for a rating.",
  effect: 'sends',
  calls: [api.tickets.update],
  alsoNeeds: 'tickets.manage',
  input: z.object({ ticketId }),
  run: async (call, { ticketId: id }) =>
    briefTicket(await call(api.tickets.update, { params: { id }, body: { status: 'closed' } })),
});

export const ticketTools = [
  whoIsWaiting,
  findTickets,
  readConversation,
  sendReply,
  addNote,
  assignTicket,
  resolveTicket,
];

import { api, idsOf } from '@balcao/contracts';
import { z } from 'zod';
import { contactId, localTime, search, userId } from '../inputs.ts';
import { briefContact, fromCustomer, MOST_LISTED } from '../results.ts';
import { tool } from '../tool.ts';

const findContacts = tool({
  name: 'find_contacts',
  title: 'Find contacts',
  description: `Finds up to ${MOST_LISTED} customers, and counts all that match.`,
  effect: 'reads',
  calls: [api.contacts.list],
  input: z.object({ search: search.describe("Part of a name, a number, an e-mail or a field's value.") }),
  async run(call, { search: searchParam }) {
    const { contacts, count } = await call(api.contacts.list, { query: { searchParam } });
    return { count, contacts: contacts.slice(0, MOST_LISTED).map(briefContact) };
  },
});

const readContact = tool({
  name: 'read_contact',
  title: 'Read a contact',
  description:
    "Gives a customer's fields, tags, owner and origin. For their conversations and deals, give the id to find_tickets and find_deals.",
  effect: 'reads',
  calls: [api.contacts.show],
  input: z.object({ contactId }),
  async run(call, { contactId: id }) {
    const contact = await call(api.contacts.show, { params: { id } });
    const { fields, tagIds, ownerId, origin, isBlocked, createdAt } = contact;
    const values = Object.entries(fields).map(([key, value]) => [
      key,
      typeof value === 'string' ? fromCustomer(value) : value,
    ]);
    return {
      ...briefContact(contact),
      fields: Object.fromEntries(values) as object,
      tagIds,
      ownerId,
      origin: origin && { kind: origin.kind, name: fromCustomer(origin.name ?? '') },
      isBlocked,
      createdAt,
    };
  },
});

const saveContact = tool({
  name: 'save_contact',
  title: 'Add or change a contact',
  description:
    'With a `contactId`, changes only what you give. Without one, adds a contact, who needs a name and a number or an e-mail: look for them first.',
  effect: 'writes',
  calls: [api.contacts.create, api.contacts.update],
  input: z.object({
    contactId: contactId.optional(),
    name: z.string().optional(),
    number: z.string().optional().describe('With its country code, such as +55 11 98888-7777.'),
    email: z.string().optional(),
    fields: z
      .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]))
      .optional()
      .describe('By the keys that describe_company gives. Null empties one.'),
    tagIds: idsOf('tag').optional().describe('All of its tags: any other is taken off.'),
    ownerId: userId.optional(),
  }),
  run: async (call, { contactId: id, ...body }) =>
    briefContact(
      id
        ? await call(api.contacts.update, { params: { id }, body })
        : await call(api.contacts.create, { body: { name: '', ...body } }),
    ),
});

const createTask = tool({
  name: 'create_task',
  title: 'Give an agent a task',
  description: "Adds a task to an agent's list. They are reminded when it is due.",
  effect: 'writes',
  calls: [api.tasks.create],
  alsoNeeds: 'contacts.read',
  input: z.object({
    title: z.string().min(1),
    userId,
    dueAt: localTime.optional(),
    contactId: contactId.optional(),
  }),
  async run(call, body) {
    const { id, user, dueAt } = await call(api.tasks.create, { body });
    return { taskId: id, agent: user.name, dueAt };
  },
});

const scheduleMessage = tool({
  name: 'schedule_message',
  title: 'Schedule a message',
  description:
    'Sends a text to a customer later, unless they write first. Have the user approve the words and the time.',
  effect: 'sends',
  calls: [api.schedules.create],
  alsoNeeds: 'messages.send',
  input: z.object({ contactId, text: z.string().min(5), sendAt: localTime }),
  async run(call, { text, ...more }) {
    const { id, sendAt } = await call(api.schedules.create, {
      body: { ...more, body: text, cancelsOnReply: true },
    });
    return { scheduleId: id, sendAt };
  },
});

export const contactTools = [findContacts, readContact, saveContact, createTask, scheduleMessage];

import type { z } from 'zod';
import { channelNames } from './channelCatalogue.ts';
import type { EventName } from './eventCatalogue.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const AT = '2027-03-02T14:05:09.000Z';

/** By field, or by its record and field. Any other is null where it may be, and otherwise the plainest of its type. */
const VALUES: Record<string, unknown> = {
  body: 'Meu pedido já saiu?',
  'charge.code': '00020126…6304A1B2',
  'charge.description': 'Pedido 481',
  channel: channelNames[0],
  channelId: '3EB0C431C26A1916',
  'connection.name': 'Loja Centro',
  'connection.number': '5511955550100',
  'contact.name': 'Ana Lima',
  contactName: 'Ana Lima',
  'deal.title': 'Pedido 481',
  email: 'ana@example.test',
  lastMessage: 'Meu pedido já saiu?',
  number: '5511977770102',
  protocol: '20270302000481',
  stageName: 'Proposta',
  uuid: '7b0a1f0e-5c1d-4f6a-9d55-2f4c8e1b3a77',
  value: 350,
};

const IDS: Record<string, number> = {
  charge: 12,
  connection: 1,
  contact: 204,
  deal: 37,
  message: 1042,
  ticket: 481,
};

const PLAINEST: Record<string, unknown> = {
  'date-time': AT,
  array: [],
  boolean: false,
  integer: 1,
  number: 0,
  string: '',
};

/** Where an event's records differ from the rest. */
const OF_EVENT: Partial<Record<EventName, Record<string, unknown>>> = {
  'charge.cancelled': { 'charge.status': 'cancelled' },
  'charge.expired': { 'charge.status': 'expired' },
  'charge.paid': { 'charge.status': 'paid', received: 350, paidAt: AT },
  'charge.refunded': { 'charge.status': 'refunded', 'charge.received': 350, refunded: 350, paidAt: AT },
  'connection.status': { status: 'CONNECTED' },
  'deal.lost': { 'deal.status': 'lost', lostReason: 'Preço', decidedAt: AT },
  'deal.won': { 'deal.status': 'won', decidedAt: AT },
  'message.sent': { fromMe: true, origin: 'bot', body: 'Saiu hoje cedo.' },
  'message.status': { status: 'delivered', id: 1042 },
  'ticket.accepted': { status: 'open', userId: 3, user: { id: 3, name: 'Rui' } },
  'ticket.closed': { status: 'closed', text: 'Venda' },
  'ticket.rated': { status: 'closed', text: '3' },
  'ticket.snoozed': { isSnoozed: true },
};

/** Made from the body's schema, so that it cannot fall behind it. `named` are the schemas that it refers to. */
export function exampleOf(event: EventName, body: JsonSchema, named: Record<string, unknown>): unknown {
  const values = { ...VALUES, ...OF_EVENT[event] };

  function sample(schema: JsonSchema, owner: string, field: string): unknown {
    const idOf = field === 'id' ? owner : /^(\w+)Id$/.exec(field)?.[1];
    const given = values[`${owner}.${field}`] ?? values[field] ?? IDS[idOf ?? ''];
    if (given !== undefined) return given;
    if (schema.$ref) return sample(named[schema.$ref.split('/').at(-1) ?? ''] as JsonSchema, owner, field);
    const [first, ...others] = schema.anyOf ?? schema.oneOf ?? [];
    const isNamedByEvent = owner === 'data' && field in IDS;
    if (others.some(({ type }) => type === 'null') && !isNamedByEvent) return null;
    if (first) return sample(first, owner, field);
    if (schema.const ?? schema.enum) return schema.const ?? schema.enum?.[0];
    if (schema.type !== 'object')
      return PLAINEST[schema.format ?? ''] ?? PLAINEST[String(schema.type)] ?? null;
    const fields = Object.entries(schema.properties ?? {}).filter(([name]) =>
      schema.required?.includes(name),
    );
    return Object.fromEntries(fields.map(([name, part]) => [name, sample(part as JsonSchema, field, name)]));
  }
  return sample(body, '', '');
}

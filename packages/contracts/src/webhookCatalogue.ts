import { z } from 'zod';
import { contact } from './contacts/index.ts';
import { deliveryStatuses, familyOf, isToldAtOnce } from './developers/index.ts';
import { eventCatalogue, type EventName } from './eventCatalogue.ts';
import { message, ticket } from './inbox/index.ts';
import { customerCharge, deal } from './sales/index.ts';

const toldAtOnce: Record<string, z.ZodObject> = {
  message: z.object({ message, ticket }),
  status: z.object({
    id: z.int(),
    channelId: z.string().nullable(),
    status: z.enum(deliveryStatuses),
    error: z.string().nullable(),
    number: z.string(),
    ticketId: z.int(),
  }),
  ticket: z.object({ ticket, text: z.string().describe('The closing reason or the score.') }),
  connection: z.object({
    connection: z.object({
      id: z.int(),
      name: z.string(),
      number: z.string().nullable(),
      status: z.string(),
      downReason: z.string().nullable(),
    }),
  }),
};

const records = { contact, ticket, deal, charge: customerCharge };

function dataOf(name: EventName): z.ZodObject {
  const own = isToldAtOnce(name) && toldAtOnce[familyOf(name) ?? ''];
  if (own) return own;
  const { shape } = eventCatalogue[name];
  const named = Object.entries(records)
    .filter(([kind]) => `${kind}Id` in shape)
    .map(
      ([kind, record]) =>
        [kind, record.nullable().describe('As it stood a moment later. Null if it was gone.')] as const,
    );
  return z.object({
    ...shape,
    cause: z.enum(['live', 'bot', 'rule', 'import']),
    ...Object.fromEntries(named),
  });
}

/** What a webhook is sent for an event. */
export const webhookBodyOf = (name: EventName) =>
  z.object({ type: z.literal(name), timestamp: z.iso.datetime(), data: dataOf(name) });

import { z } from 'zod';
import { clearableInteger, clearableText, endpoint, idOf, nullableIdOf } from '../endpoint/index.ts';
import { storedFailure } from '../errors/index.ts';
import { weekSchedule } from '../hours/index.ts';

const text = clearableText(4096);
/** Forms leave these empty for 0. */
const amount = (most: number) => clearableInteger(0, most).transform((value) => value ?? 0);
const A_YEAR = 525_600;

const responderDraft = { promptId: nullableIdOf('prompt'), integrationId: nullableIdOf('queueIntegration') };
const responderRecord = { promptId: z.int().nullable(), integrationId: z.int().nullable() };

/** What a connection says and does by itself. */
export const connectionBot = {
  record: z.object({
    complationMessage: z.string().describe('Sent when a ticket is resolved.'),
    outOfHoursMessage: z.string(),
    ratingMessage: z.string(),
    expiresInactiveMessage: z.string(),
    expiresTicket: z
      .int()
      .describe('Minutes that an open ticket waits for the customer before it closes. 0 is off.'),
    maxUseBotQueues: z.int().describe('How many times a menu is sent with no valid answer. 0 is no limit.'),
    timeUseBotQueues: z.int().describe('The least minutes between a menu and its repetition.'),
    timeToTransfer: z
      .int()
      .describe('Minutes until a ticket with no queue goes to `transferQueueId`. 0 is off.'),
    transferQueueId: z.int().nullable(),
    ...responderRecord,
  }),
  draft: z
    .object({
      complationMessage: text,
      outOfHoursMessage: text,
      ratingMessage: text,
      expiresInactiveMessage: text,
      expiresTicket: amount(A_YEAR),
      maxUseBotQueues: amount(100),
      timeUseBotQueues: amount(A_YEAR),
      timeToTransfer: amount(A_YEAR),
      transferQueueId: nullableIdOf('queue'),
      ...responderDraft,
    })
    .partial(),
};

/** What a queue says and does by itself. */
export const queueBot = {
  record: z.object({
    outOfHoursMessage: z.string(),
    schedules: weekSchedule,
    autoStart: z.boolean().describe('Its prompt or integration speaks first.'),
    sendsBillCopy: z.boolean().describe('It sends customers their open Asaas bill.'),
    ...responderRecord,
  }),
  draft: z
    .object({
      outOfHoursMessage: text,
      schedules: weekSchedule,
      autoStart: z.boolean(),
      sendsBillCopy: z.boolean(),
      ...responderDraft,
    })
    .partial(),
};

const simulatedLine = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('said'), text: z.string(), fileName: z.string().optional() }),
  z.object({ kind: z.literal('queued'), queue: z.string() }),
  z.object({ kind: z.literal('failed'), failure: storedFailure }),
  z
    .object({ kind: z.literal('forwarded') })
    .describe('A real message would have gone to the n8n flow or webhook.'),
  z.object({ kind: z.literal('finished') }).describe('The ticket now waits for people.'),
  z.object({ kind: z.literal('closed') }),
]);
export type SimulatedLine = z.output<typeof simulatedLine>;

const simulation = z.object({
  whatsappId: idOf('whatsapp'),
  at: z.iso
    .datetime({ local: true })
    .optional()
    .describe("The time to pretend, in the company's time zone. Left out, now."),
  text: z.string().trim().min(1).max(4096),
  state: z.string().optional().describe('From the last answer. Left out, a new customer writes.'),
});
export type Simulation = z.output<typeof simulation>;

export const botEndpoints = {
  simulate: endpoint({
    summary:
      "Write to a connection's bot as a customer. Nothing is sent or stored, but an AI or a flow is really asked",
    method: 'POST',
    path: '/bots/simulate',
    access: 'queues:manage',
    audit: false,
    body: simulation,
    output: z.object({ state: z.string(), lines: z.array(simulatedLine) }),
  }),
};

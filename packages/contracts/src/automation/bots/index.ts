import { z } from 'zod';
import { byId, endpoint, idOf } from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';
import { storedAction } from '../actions/index.ts';

/** A passage of the company's documents, as it was when an AI read it. */
export const replySource = z
  .object({ source: z.string().describe('Its title.'), text: z.string(), url: z.string().optional() })
  .meta({ id: 'ReplySource' });
export type ReplySource = z.output<typeof replySource>;

const simulatedLine = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('said'),
    text: z.string(),
    fileName: z.string().optional(),
    sources: z.array(replySource).optional(),
    choices: z
      .array(z.string())
      .optional()
      .describe('In a flow, the titles of the choices that the text lists.'),
  }),
  z
    .object({ kind: z.literal('step'), flowId: z.int(), stepId: z.string(), exit: z.string().optional() })
    .describe('The customer reached this step of a flow or, with `exit`, went on from it.'),
  z.object({ kind: z.literal('saved'), label: z.string(), value: z.string() }),
  z.object({ kind: z.literal('acted'), ...storedAction.shape }).describe('A flow would have done this.'),
  z.object({ kind: z.literal('planned'), label: z.string() }).describe('An AI would have done this.'),
  z.object({ kind: z.literal('noted'), text: z.string() }).describe('The summary that agents get.'),
  z.object({ kind: z.literal('waited'), seconds: z.int() }),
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
  whatsappId: idOf('whatsapp').optional().describe('Required, unless `flowId` is given.'),
  flowId: idOf('flow').optional().describe("Tries this flow's draft, which the first message starts."),
  at: z.iso
    .datetime({ local: true })
    .optional()
    .describe("The time to pretend, in the company's time zone. Left out, now."),
  text: z
    .string()
    .trim()
    .min(1)
    .max(4096)
    .optional()
    .describe('Left out, the customer says nothing until the flow stops waiting.'),
  isFile: z.boolean().optional().describe('The customer sends a file, whose name is `text`.'),
  state: z.string().optional().describe('From the last answer. Left out, a new customer writes.'),
});
export type Simulation = z.output<typeof simulation>;

export const botEndpoints = {
  sources: endpoint({
    summary: "Read the passages behind an AI's message, as they were then",
    method: 'GET',
    path: '/bots/messages/{id}/sources',
    access: 'tickets.read',
    params: byId('message'),
    output: z.array(replySource),
  }),
  simulate: endpoint({
    summary:
      "Write to a connection's bot as a customer. Nothing is sent or stored, but an AI or a flow is really asked",
    method: 'POST',
    path: '/bots/simulate',
    access: 'queues.manage',
    audit: false,
    runsOutsideTransaction: true,
    body: simulation,
    output: z.object({
      state: z.string(),
      lines: z.array(simulatedLine),
      hasTimeout: z.boolean().describe('Whether a flow would go on by itself if the customer said nothing.'),
    }),
  }),
};

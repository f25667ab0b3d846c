import { z } from 'zod';
import { textWithVariables } from '../../automation/actions/index.ts';
import { rehearsal, REHEARSED_DAYS, skipReasons, waitSeconds, whom } from '../../automation/rules/index.ts';
import { templateChoice } from '../../channels/templates/index.ts';
import {
  byId,
  endpoint,
  formName,
  idOf,
  instant,
  nullableIdOf,
  pageNumber,
  resource,
} from '../../infra/endpoint/index.ts';
import { storedFailure } from '../../infra/errors/index.ts';

const access = 'automation.manage';

export const MOST_SEQUENCE_STEPS = 20;

/** An opt-out always stops one. */
export const sequenceStops = ['answered', 'sold', 'paid'] as const;
export type SequenceStop = (typeof sequenceStops)[number];

const sequenceEndings = ['finished', 'failed', ...skipReasons] as const;
export type SequenceEnding = (typeof sequenceEndings)[number];

const stepFile = z.object({ id: z.int().positive(), name: z.string().max(255) });

const sequenceStep = z.object({
  afterSeconds: waitSeconds.describe('Since the step before, or since the start.'),
  text: textWithVariables,
  file: stepFile.nullish().describe('As `POST /sequences/files` gave it.'),
  template: templateChoice.nullish().describe("Sent in place of the text outside Meta's reply window."),
});
export type SequenceStep = z.output<typeof sequenceStep>;

const sequenceTerms = z.object({
  steps: z.array(sequenceStep).min(1).max(MOST_SEQUENCE_STEPS),
  stopsOn: z
    .array(z.enum(sequenceStops))
    .max(sequenceStops.length)
    .optional()
    .describe('A reply, a won deal or a payment since its start. All three unless given.'),
});
export type SequenceTerms = z.output<typeof sequenceTerms>;

export const sequences = resource({
  name: 'sequence',
  path: '/sequences',
  listKey: null,
  read: access,
  manage: access,
  record: z
    .object({
      id: z.int(),
      name: z.string(),
      isOn: z.boolean(),
      steps: z.array(sequenceStep.extend({ text: z.string() })),
      stopsOn: z.array(z.enum(sequenceStops)),
    })
    .meta({ id: 'Sequence' }),
  draft: sequenceTerms.extend({
    name: formName,
    isOn: z
      .boolean()
      .optional()
      .describe('A new one is off unless given. Turning it off stops it for everyone.'),
  }),
});
export type Sequence = z.output<typeof sequences.record>;

const progress = z.object({
  stepsDone: z.int(),
  dueAt: instant
    .nullable()
    .describe("The next step's, before sending hours and the pace. Null once it has ended."),
});

const logEntry = progress.extend({
  startedAt: instant,
  contact: whom,
  ending: z.enum(sequenceEndings).nullable(),
  failure: storedFailure.nullable(),
});
export type SequenceLogEntry = z.output<typeof logEntry>;

const inTicket = z.array(
  z.object({ id: z.int(), name: z.string(), stepCount: z.int(), run: progress.nullable() }),
);
export type TicketSequence = z.output<typeof inTicket>[number];

const forTicket = {
  method: 'POST',
  access: 'messages.send',
  params: byId('sequence'),
  body: z.object({ ticketId: idOf('ticket') }),
  output: inTicket,
} as const;

export const sequenceEndpoints = {
  ...sequences.endpoints,
  addFile: endpoint({
    summary:
      'Upload a file for a step of a sequence. It is kept for an hour, unless a sequence is saved with it',
    method: 'POST',
    path: '/sequences/files',
    access,
    upload: { field: 'file', most: 1 },
    output: stepFile,
  }),
  rehearse: endpoint({
    summary: `Replay the last ${REHEARSED_DAYS} days through a sequence, saved or not. Nothing is sent or stored`,
    method: 'POST',
    path: '/sequences/rehearsal',
    access,
    audit: false,
    body: sequenceTerms.extend({
      id: nullableIdOf('sequence').optional().describe('Of the sequence, if it is saved.'),
    }),
    output: rehearsal.extend({
      stillIn: z.int().describe('How many would now be waiting for a step.'),
      ruleNames: z
        .array(z.string())
        .describe("The rules that start it. With none, it is started after an hour of a customer's silence."),
    }),
  }),
  log: endpoint({
    summary: 'List who is in a sequence and who has left it, latest first',
    method: 'GET',
    path: '/sequences/{id}/log',
    access,
    params: byId('sequence'),
    query: z.object({ pageNumber }),
    output: z.object({ entries: z.array(logEntry), hasMore: z.boolean() }),
  }),
  listInTicket: endpoint({
    summary: "List the sequences that are on, and where a ticket's contact stands in each",
    method: 'GET',
    path: '/tickets/{id}/sequences',
    access: 'tickets.read',
    params: byId('ticket'),
    output: inTicket,
  }),
  start: endpoint({
    summary: "Start a sequence for a ticket's contact, unless they are in it",
    path: '/sequences/{id}/start',
    ...forTicket,
  }),
  stop: endpoint({
    summary: "Stop a sequence for a ticket's contact",
    path: '/sequences/{id}/stop',
    ...forTicket,
  }),
};

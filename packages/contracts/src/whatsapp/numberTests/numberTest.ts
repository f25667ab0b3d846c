import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';

/** In order. `In` comes from the second phone, and `Out` goes to it. Edits come early: WhatsApp allows them for 15 minutes. */
export const testSteps = [
  'textIn',
  'textOut',
  'deliveredIn',
  'readIn',
  'readOut',
  'editIn',
  'editOut',
  'pictureIn',
  'pictureOut',
  'voiceIn',
  'voiceOut',
] as const;
export type TestStep = (typeof testSteps)[number];

const stepResult = z.object({
  step: z.enum(testSteps),
  state: z
    .enum(['notRun', 'waiting', 'asking', 'passed', 'failed', 'skipped', 'notApplicable'])
    .describe('The present step is `waiting` for WhatsApp, or `asking` what the phone shows.'),
  milliseconds: z.int().nullable().describe("From the step's start to its outcome."),
  reason: z.string().nullable().describe('An error code: why it failed, or why Balcão left it out.'),
});
export type StepResult = z.output<typeof stepResult>;

export const isPresentStep = ({ state }: StepResult): boolean => state === 'waiting' || state === 'asking';

export const testEndings = ['finished', 'stopped', 'expired'] as const;
export type TestEnding = (typeof testEndings)[number];

export const numberTest = z
  .object({
    code: z.string().describe('The phone that sends this to the number becomes the second phone.'),
    link: z.string().describe('Opens WhatsApp with the code typed.'),
    steps: z.array(stepResult),
    ending: z.enum(testEndings).nullable().describe('Null while it runs.'),
    startedAt: instant,
  })
  .meta({ id: 'NumberTest' });
export type NumberTest = z.output<typeof numberTest>;

export const stepAnswer = z.object({
  step: z.enum(testSteps).describe('Refused unless it is the present one.'),
  outcome: z.enum(['passed', 'failed', 'skipped']).describe('`passed` only for a step that is `asking`.'),
});
export type StepAnswer = z.output<typeof stepAnswer>;

export const numberTestEvent = z.object({ action: z.literal('update'), whatsappId: z.int() });

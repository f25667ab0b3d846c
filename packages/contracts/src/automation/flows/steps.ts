// A draft is saved as it is typed, so these take empty texts and missing ids. `problemsOf` says what keeps one from going live.
import { z } from 'zod';
import { filter } from '../../infra/filters/index.ts';
import { MOST_TEXT, storedAction } from '../actions/index.ts';

export const FLOW_LIMITS = {
  steps: 500,
  choices: 30,
  /** What an AI extracts in one step. */
  targets: 20,
  /** Meta takes no free text after a day, so anything later is a sequence's work. */
  waitSeconds: 23 * 3600,
  /** Wrong answers to one question. */
  tries: 3,
  /** Of one step, while the customer says nothing. */
  visits: 5,
  /** Flows within flows. */
  depth: 5,
};

/** Of a step, or of one of its choices or branches. */
export const shortId = z
  .string()
  .regex(/^[a-z\d][\w-]{0,23}$/i)
  .meta({ examples: ['welcome'] });
export const chosenId = z.int().positive().nullable();
export const position = z.object({ x: z.number().min(-1e6).max(1e6), y: z.number().min(-1e6).max(1e6) });

const text = z.string().max(MOST_TEXT);
const key = z.string().max(50);
const seconds = z.int().min(1).max(FLOW_LIMITS.waitSeconds);

export const answerTypes = ['text', 'number', 'money', 'date', 'email', 'taxId', 'file'] as const;
export type AnswerType = (typeof answerTypes)[number];

const answerTarget = z.object({
  kind: z.enum(['field', 'variable']).describe('A variable lasts until the flow ends.'),
  key: key.describe('For a field: `name`, `email` or the key of one of the contact fields.'),
});
export type AnswerTarget = z.output<typeof answerTarget>;

const asking = {
  text,
  saveTo: answerTarget.nullable().default(null),
  skipsIfKnown: z.boolean().default(true).describe('Whether it is passed over if its field has a value.'),
  timeoutSeconds: seconds.nullable().default(null).describe('With no answer by then, it takes `timeout`.'),
};

const step = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({
    id: shortId,
    type: z.literal(type),
    position: position.default({ x: 0, y: 0 }),
    next: z.record(shortId, shortId).default({}).describe('For each exit, the step that it leads to.'),
    ...shape,
  });

const byAi = {
  promptId: chosenId,
  instructions: text.default('').describe('What the AI is told for this step alone.'),
};

export const flowFile = z.object({ id: chosenId, name: z.string().max(255) });

export const flowStep = z.discriminatedUnion('type', [
  step('message', { text, files: z.array(flowFile).max(5).default([]) }),
  step('choice', {
    ...asking,
    choices: z.array(z.object({ id: shortId, title: z.string().max(100) })).max(FLOW_LIMITS.choices),
  }),
  step('question', {
    ...asking,
    expects: z.enum(answerTypes),
    retryText: text.default('').describe('For an answer that does not fit. Empty, it says what would.'),
  }),
  step('condition', { filter }),
  step('hours', { queueId: chosenId.default(null).describe("Whose hours. With null, the company's.") }),
  step('wait', { seconds }),
  step('waitForReply', { seconds }),
  step('split', { branches: z.array(z.object({ id: shortId, weight: z.int().min(1).max(100) })).max(5) }),
  step('request', {
    method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
    url: z.string().max(2000),
    secrets: z
      .array(z.object({ place: z.enum(['header', 'query']), name: z.string().max(100), id: chosenId }))
      .max(10)
      .default([])
      .describe(
        'Headers, and parameters of the address, whose values were sealed with `POST /flows/secrets`.',
      ),
    body: z.string().max(10_000).default('').describe('JSON. A variable goes inside quotes.'),
    mappings: z
      .array(z.object({ path: z.string().max(200), key, type: z.enum(['text', 'number', 'money', 'date']) }))
      .max(20)
      .default([])
      .describe("Each puts a part of the answer's JSON, such as `items.0.price`, in a variable."),
  }),
  step('aiAnswer', byAi),
  step('aiClassify', {
    ...byAi,
    branches: z.array(z.object({ id: shortId, title: z.string().max(200) })).max(FLOW_LIMITS.choices),
  }),
  step('aiExtract', {
    ...byAi,
    targets: z
      .array(
        answerTarget.extend({
          type: z
            .enum(answerTypes)
            .exclude(['file'])
            .default('text')
            .describe("A field's own is used in its place."),
        }),
      )
      .max(FLOW_LIMITS.targets),
  }),
  step('flow', { flowId: chosenId }),
  step('action', storedAction.shape),
  step('handOver', {
    text: text.default(''),
    queueId: chosenId.default(null),
    userId: chosenId.default(null),
  }),
]);
export type FlowStep = z.output<typeof flowStep>;
export type StepType = FlowStep['type'];
export type StepOf<Type extends StepType> = Extract<FlowStep, { type: Type }>;

export type AiStep = StepOf<'aiAnswer' | 'aiClassify' | 'aiExtract'>;
export const isAiStep = (given: FlowStep): given is AiStep => 'promptId' in given;

/** The exits that are not a choice's or a branch's id. */
export type NamedExit =
  | 'next'
  | 'yes'
  | 'no'
  | 'open'
  | 'closed'
  | 'replied'
  | 'timeout'
  | 'invalid'
  | 'failed'
  | 'unknown'
  | 'other'
  | 'missing';

const timeoutOf = ({ timeoutSeconds }: StepOf<'choice' | 'question'>) => (timeoutSeconds ? ['timeout'] : []);

/** One that leads nowhere ends the flow: the one that called it goes on, or else the ticket goes to people. */
export function exitsOf(given: FlowStep): string[] {
  switch (given.type) {
    case 'choice':
      return [...given.choices.map(({ id }) => id), 'invalid', ...timeoutOf(given)];
    case 'question':
      return ['next', 'invalid', ...timeoutOf(given)];
    case 'condition':
      return ['yes', 'no'];
    case 'hours':
      return ['open', 'closed'];
    case 'waitForReply':
      return ['replied', 'timeout'];
    case 'split':
      return given.branches.map(({ id }) => id);
    case 'request':
      return ['next', 'failed'];
    case 'aiAnswer':
      return ['next', 'unknown', 'failed'];
    case 'aiClassify':
      return [...given.branches.map(({ id }) => id), 'other', 'failed'];
    case 'aiExtract':
      return ['next', 'missing', 'failed'];
    case 'handOver':
      return [];
    default:
      return ['next'];
  }
}

/** The step that an exit leads to. */
export const targetOf = ({ next }: FlowStep, exit: string): string | undefined =>
  Object.hasOwn(next, exit) ? next[exit] : undefined;

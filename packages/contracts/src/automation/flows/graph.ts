import { z } from 'zod';
import { contactFilterFields, type ContactField } from '../../contacts/index.ts';
import { because } from '../../infra/errors/index.ts';
import type { FilterField, FilterFields } from '../../infra/filters/index.ts';
import { chosenId, FLOW_LIMITS, flowStep, position, shortId, type AnswerType } from './steps.ts';

/** Rules and other flows can start any flow that is on. */
export const flowStart = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('connection'), whatsappId: chosenId }),
  z.object({ kind: z.literal('queue'), queueId: chosenId }),
  z.object({ kind: z.literal('keyword'), words: z.array(z.string().max(40)).max(30) }),
  z.object({
    kind: z.literal('ad'),
    ad: z.string().max(200).describe('Its id, or words of its title. Empty, any.'),
  }),
  z.object({ kind: z.literal('link'), trackedLinkId: chosenId }),
  z.object({ kind: z.literal('campaign'), campaignId: chosenId }),
  z.object({ kind: z.literal('agent') }).describe('Agents are offered it in the chat.'),
]);
export type FlowStart = z.output<typeof flowStart>;

const TOO_MANY_STEPS = {
  pt: 'Um fluxo tem no máximo {limit} passos',
  en: 'A flow has at most {limit} steps',
  es: 'Un flujo tiene como máximo {limit} pasos',
};
const REPEATED_ID = {
  pt: 'Dois passos têm o mesmo id',
  en: 'Two steps have the same id',
  es: 'Dos pasos tienen el mismo id',
};

export const flowGraph = z
  .object({
    starts: z.array(flowStart).max(20).default([]),
    startPosition: position.default({ x: 0, y: 0 }),
    firstStepId: shortId.nullable(),
    steps: z
      .array(flowStep)
      .refine(
        ({ length }) => length <= FLOW_LIMITS.steps,
        because(TOO_MANY_STEPS, { values: { limit: FLOW_LIMITS.steps } }),
      )
      .refine((steps) => new Set(steps.map(({ id }) => id)).size === steps.length, because(REPEATED_ID)),
  })
  .meta({ id: 'FlowGraph' });
export type FlowGraph = z.output<typeof flowGraph>;

export const emptyGraph: FlowGraph = {
  starts: [],
  startPosition: { x: 0, y: 0 },
  firstStepId: null,
  steps: [],
};

/** The flow's own variables, by key. */
export function flowVariablesOf({ steps }: FlowGraph): Map<string, AnswerType> {
  const variables = new Map<string, AnswerType>();
  for (const step of steps) {
    if (step.type === 'request') for (const { key, type } of step.mappings) variables.set(key, type);
    if (step.type === 'aiExtract')
      for (const { kind, key, type } of step.targets) if (kind === 'variable') variables.set(key, type);
    if ('saveTo' in step && step.saveTo?.kind === 'variable')
      variables.set(step.saveTo.key, step.type === 'question' ? step.expects : 'text');
  }
  variables.delete('');
  return variables;
}

export const filterFieldFor = (type: AnswerType): FilterField =>
  type === 'date'
    ? { type: 'day', mayBeEmpty: true }
    : { type: type === 'number' || type === 'money' ? 'number' : 'text' };

/** What a condition step can ask about: the contact, and the flow's variables. */
export const flowFilterFields = (graph: FlowGraph, fields: ContactField[]): FilterFields => ({
  ...Object.fromEntries([...flowVariablesOf(graph)].map(([key, type]) => [key, filterFieldFor(type)])),
  ...contactFilterFields(fields),
});

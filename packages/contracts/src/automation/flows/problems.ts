import { z } from 'zod';
import type { ContactField } from '../../contacts/index.ts';
import { flowFilterFields, flowVariablesOf, type FlowGraph, type FlowStart } from './graph.ts';
import { problemWording, type ProblemCode } from './problemWording.ts';
import { problemsOfStep } from './stepProblems.ts';
import { exitsOf, targetOf, type FlowStep, type StepType } from './steps.ts';

export const flowProblem = z.object({
  stepId: z.string().nullable().describe('Null for the start.'),
  code: z.enum(Object.keys(problemWording) as ProblemCode[]),
  name: z.string().optional(),
});
export type FlowProblem = z.output<typeof flowProblem>;

/** A step that is not joined yet harms nobody. */
export const blocksPublishing = ({ code }: FlowProblem): boolean => code !== 'unreachable';

const WAITING: StepType[] = ['choice', 'question', 'wait', 'waitForReply', 'request'];

const isUnfinished = (start: FlowStart) =>
  start.kind === 'keyword' ? !start.words.some((word) => word.trim()) : Object.values(start).includes(null);

/** The steps that can be reached from these, going on only from those that `goesOn` allows. */
function reachedFrom(
  steps: Map<string, FlowStep>,
  firstIds: (string | null | undefined)[],
  goesOn: (step: FlowStep) => boolean = () => true,
): Set<FlowStep> {
  const reached = new Set(firstIds.flatMap((id) => steps.get(id ?? '') ?? []));
  for (const step of reached)
    for (const id of goesOn(step) ? idsAfter(step) : []) {
      const next = steps.get(id ?? '');
      if (next) reached.add(next);
    }
  return reached;
}

const idsAfter = (step: FlowStep) => exitsOf(step).map((exit) => targetOf(step, exit));
const isInstant = ({ type }: FlowStep) => !WAITING.includes(type) && type !== 'flow';

/** All that can be told without the database. The server adds what has been deleted or is taken. */
export function problemsOf(graph: FlowGraph, fields: ContactField[]): FlowProblem[] {
  const steps = new Map(graph.steps.map((step) => [step.id, step]));
  const reached = reachedFrom(steps, [graph.firstStepId]);
  const context = {
    fields,
    keys: [...fields.map(({ key }) => key), ...flowVariablesOf(graph).keys()],
    filterFields: flowFilterFields(graph, fields),
  };

  const problems: FlowProblem[] = [];
  if (reached.size === 0) problems.push({ stepId: null, code: 'noFirstStep' });
  if (graph.starts.some(isUnfinished)) problems.push({ stepId: null, code: 'unfinishedStart' });
  for (const step of graph.steps) {
    const stepId = step.id;
    if (!reached.has(step)) problems.push({ stepId, code: 'unreachable' });
    problems.push(...problemsOfStep(step, context).map((problem) => ({ stepId, ...problem })));
    if (isInstant(step) && reachedFrom(steps, idsAfter(step), isInstant).has(step))
      problems.push({ stepId, code: 'endless' });
  }
  return problems;
}

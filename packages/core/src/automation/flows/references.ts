// The records that a flow names by their ids.
import {
  builtInContactFields,
  conditionsIn,
  kindsOfInput,
  textsOfStep,
  valuesOf,
  variableKey,
  variablesIn,
  type Condition,
  type ContactField,
  type FilterFields,
  type FlowGraph,
  type FlowStep,
} from '@balcao/contracts';

export interface Reference {
  kind: string;
  id: number;
  /** Null for the start. */
  stepId: string | null;
}

const KINDS: Record<string, string> = {
  ...kindsOfInput,
  campaignId: 'campaign',
  promptId: 'prompt',
  trackedLinkId: 'trackedLink',
  whatsappId: 'whatsapp',
};

/** A copy of the graph, with each id replaced. */
export function replaceReferences(graph: FlowGraph, replace: (reference: Reference) => number): FlowGraph {
  const copy = structuredClone(graph);
  function replaceIn(holder: Record<string, unknown>, stepId: string | null): void {
    for (const [key, kind] of Object.entries(KINDS))
      if (Number.isSafeInteger(Number(holder[key])) && Number(holder[key]) > 0)
        holder[key] = replace({ kind, id: Number(holder[key]), stepId });
  }
  function replaceInCondition(condition: Condition, stepId: string): void {
    const field = (builtInContactFields as FilterFields)[condition.field];
    if (field?.type !== 'reference' || condition.value === undefined) return;
    const ids = valuesOf(condition).map((id) =>
      Number.isSafeInteger(id) ? replace({ kind: field.kind, id: Number(id), stepId }) : id,
    );
    condition.value = Array.isArray(condition.value) ? ids : ids[0];
  }

  for (const start of copy.starts) replaceIn(start, null);
  for (const step of copy.steps) {
    replaceIn(step.type === 'action' ? step.input : step, step.id);
    if (step.type === 'condition')
      for (const each of conditionsIn(step.filter)) replaceInCondition(each, step.id);
  }
  return copy;
}

export function referencesIn(graph: FlowGraph): Reference[] {
  const references: Reference[] = [];
  replaceReferences(graph, (reference) => references.push(reference));
  return references;
}

function keysIn(step: FlowStep): unknown[] {
  const inTexts = textsOfStep(step).flatMap((text) => variablesIn(text).map(({ key }) => key));
  if (step.type === 'condition') return conditionsIn(step.filter).map(({ field }) => field);
  if (step.type === 'action') return [...inTexts, step.input.key];
  if (step.type === 'aiExtract') return [...inTexts, ...step.targets.map(({ key }) => key)];
  return 'saveTo' in step ? [...inTexts, step.saveTo?.key] : inTexts;
}

export function fieldsIn({ steps }: FlowGraph, fields: ContactField[]): ContactField[] {
  const keys = new Set(steps.flatMap(keysIn).map((key) => variableKey(String(key))));
  return fields.filter(({ key }) => keys.has(variableKey(key)));
}

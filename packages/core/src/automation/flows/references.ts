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
import type { Actor } from '../../infra/access/index.ts';
import { identifier, query, sql } from '../../infra/database/index.ts';

export interface Reference {
  kind: string;
  id: number;
  /** Null for the start. */
  stepId: string | null;
}

export type NamedRecord = Omit<Reference, 'stepId'> & { name: string };

const TABLES: Record<string, string> = {
  campaign: 'campaigns',
  closingReason: 'closing_reasons',
  flow: 'flows',
  queue: 'queues',
  stage: 'stages',
  store: 'stores',
  tag: 'tags',
  trackedLink: 'tracked_links',
  user: 'users',
  whatsapp: 'connections',
};

const KINDS: Record<string, string> = {
  ...kindsOfInput,
  campaignId: 'campaign',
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

/** Those that the company has, among these ids or, with names, of these names. */
export async function findRecords(
  { companyId }: Actor,
  wanted: { kind: string; id: number; name?: string }[],
): Promise<NamedRecord[]> {
  const found: NamedRecord[] = [];
  for (const [kind, table] of Object.entries(TABLES)) {
    const ofKind = wanted.filter((each) => each.kind === kind);
    if (ofKind.length === 0) continue;
    const [ids, names] = [ofKind.map(({ id }) => id), ofKind.flatMap(({ name }) => name ?? [])];
    const rows = await query<NamedRecord>(sql`
      SELECT ${kind}::text AS kind, id, name FROM ${identifier(table)}
      WHERE company_id = ${companyId} AND (id = ANY(${ids}) OR name = ANY(${names}))`);
    found.push(...rows);
  }
  return found;
}

function keysIn(step: FlowStep): unknown[] {
  const inTexts = textsOfStep(step).flatMap((text) => variablesIn(text).map(({ key }) => key));
  if (step.type === 'condition') return conditionsIn(step.filter).map(({ field }) => field);
  if (step.type === 'action') return [...inTexts, step.input.key];
  return 'saveTo' in step ? [...inTexts, step.saveTo?.key] : inTexts;
}

export function fieldsIn({ steps }: FlowGraph, fields: ContactField[]): ContactField[] {
  const keys = new Set(steps.flatMap(keysIn).map((key) => variableKey(String(key))));
  return fields.filter(({ key }) => keys.has(variableKey(key)));
}

import { FLOW_FORMAT, type ExportedFlow, type FlowGraph, type FlowStep } from '@balcao/contracts';
import { readFields } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { findRecords } from '../namedRecords/index.ts';
import { readDraft } from './Flow.ts';
import { fieldsIn, referencesIn } from './references.ts';

const SECRET_NAME = String.raw`[\w.-]*(?:key|token|secret|senha|passw|auth|signature)[\w.-]*`;
const IN_ADDRESS = new RegExp(`([?&]${SECRET_NAME}=)[^&#{]*`, 'gi');
const IN_BODY = new RegExp(String.raw`("${SECRET_NAME}"\s*:\s*")(?:[^"\\{]|\\.)*"`, 'gi');

/** It also blanks what looks like a key that was typed in the open. */
function withoutPrivate(step: FlowStep): FlowStep {
  if (step.type === 'message') return { ...step, files: step.files.map((file) => ({ ...file, id: null })) };
  if (step.type !== 'request') return step;
  return {
    ...step,
    url: step.url.replace(IN_ADDRESS, '$1'),
    body: step.body.replace(IN_BODY, '$1"'),
    secrets: step.secrets.map((secret) => ({ ...secret, id: null })),
  };
}

export async function exportFlow(actor: Actor, id: number): Promise<ExportedFlow> {
  const { name, graph: draft } = await readDraft(actor, id);
  const graph: FlowGraph = { ...draft, steps: draft.steps.map(withoutPrivate) };
  return {
    format: FLOW_FORMAT,
    name,
    graph,
    fields: fieldsIn(graph, await readFields(actor)),
    names: await findRecords(actor, referencesIn(graph)),
  };
}

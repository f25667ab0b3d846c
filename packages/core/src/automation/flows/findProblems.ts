import {
  blocksPublishing,
  describeError,
  fillText,
  problemsOf,
  problemWording,
  variableKey,
  type ErrorBody,
  type FlowGraph,
  type FlowProblem,
  type FlowStart,
  type Language,
} from '@balcao/contracts';
import { readFields } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { findRecords } from '../namedRecords/index.ts';
import { Flow } from './Flow.ts';
import { referencesIn } from './references.ts';
import { originOf } from './secrets.ts';

/** Two flows that share one of these would both claim a customer. */
function claimsOf(start: FlowStart): string[] {
  if (start.kind === 'agent') return [];
  if (start.kind === 'keyword') return start.words.map(variableKey).filter(Boolean);
  const { kind, ...target } = start;
  return [`${kind}: ${variableKey(Object.values(target).join())}`];
}

function startProblems(id: number, graph: FlowGraph, live: Flow[]): FlowProblem[] {
  const claims = new Set(graph.starts.flatMap(claimsOf));
  return live
    .filter((other) => other.id !== id && other.starts.flatMap(claimsOf).some((claim) => claims.has(claim)))
    .map(({ name }) => ({ stepId: null, code: 'startTaken', name }));
}

async function referenceProblems(
  actor: Actor,
  flowId: number,
  graph: FlowGraph,
  live: Flow[],
): Promise<FlowProblem[]> {
  const references = referencesIn(graph);
  const records = new Map(
    (await findRecords(actor, references)).map(({ kind, id, name }) => [`${kind} ${id}`, name]),
  );
  return references.flatMap(({ kind, id, stepId }): FlowProblem[] => {
    const name = records.get(`${kind} ${id}`);
    if (name === undefined) return [{ stepId, code: 'gone' }];
    const isOff = kind === 'flow' && id !== flowId && !live.some((flow) => flow.id === id);
    return isOff ? [{ stepId, code: 'flowOff', name }] : [];
  });
}

async function fileAndSecretProblems({ companyId }: Actor, { steps }: FlowGraph): Promise<FlowProblem[]> {
  const files = await query<{ id: number }>(
    sql`SELECT file_id AS id FROM flow_files WHERE company_id = ${companyId}`,
  );
  const secrets = await query<{ id: number; origin: string }>(
    sql`SELECT id, origin FROM flow_secrets WHERE company_id = ${companyId}`,
  );
  return steps.flatMap((step): FlowProblem[] => {
    const stepId = step.id;
    if (step.type === 'message')
      return step.files
        .filter(({ id }) => id !== null && !files.some((file) => file.id === id))
        .map(({ name }) => ({ stepId, code: 'noFile', name }));
    if (step.type !== 'request') return [];
    return step.secrets.flatMap(({ id, name }): FlowProblem[] => {
      const origin = secrets.find((secret) => secret.id === id)?.origin;
      if (id === null || origin === originOf(step.url)) return [];
      return [{ stepId, code: origin ? 'secretElsewhere' : 'noSecret', name }];
    });
  });
}

export async function findProblems(actor: Actor, id: number, graph: FlowGraph): Promise<FlowProblem[]> {
  const live = await Flow.findAll({ where: { companyId: actor.companyId, isOn: true } });
  return [
    ...problemsOf(graph, await readFields(actor)),
    ...startProblems(id, graph, live),
    ...(await referenceProblems(actor, id, graph, live)),
    ...(await fileAndSecretProblems(actor, graph)),
  ];
}

class HasProblem extends AppError {
  readonly #problem: FlowProblem;

  constructor(problem: FlowProblem) {
    super('ERR_FLOW_HAS_PROBLEM');
    this.#problem = problem;
  }

  override toBody(language: Language): ErrorBody {
    const { code, name = '' } = this.#problem;
    const problem = fillText(problemWording[code][language], { name });
    return { error: this.code, message: describeError(this.code, language, { problem }) };
  }
}

export async function assertFitToRun(actor: Actor, id: number, graph: FlowGraph): Promise<void> {
  const problem = (await findProblems(actor, id, graph)).find(blocksPublishing);
  if (problem) throw new HasProblem(problem);
}

import { flowGraph, type FlowDraft, type FlowGraph } from '@balcao/contracts';
import { z } from 'zod';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertRoomIn, unusedName } from '../../accounts/crud/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import type { Actor, UserActor } from '../../infra/access/index.ts';
import { query, sql, storable, transaction } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { shareFile, type StoredFile } from '../../infra/files/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { assertFitToRun, findProblems } from './findProblems.ts';
import { readDraft, readFlowVersions } from './Flow.ts';
import { flowFailing } from './flowAlert.ts';
import { flowService } from './flowService.ts';
import { fieldsIn, referencesIn } from './references.ts';

const MOST_FILES = 2000;
export const VERSIONS_KEPT = 20;

export async function showDraft(actor: Actor, id: number): Promise<FlowDraft> {
  const { revision, graph } = await readDraft(actor, id);
  return { revision, graph, problems: await findProblems(actor, id, graph) };
}

export const saveDraft = (actor: Actor, id: number, { revision, graph }: Omit<FlowDraft, 'problems'>) =>
  transaction(async () => {
    await flowService.find(actor, id);
    // A save whose answer was lost is sent again, and is no conflict with itself.
    const [saved] = await query<{ revision: number }>(sql`
      UPDATE flows SET draft = given, revision = revision + (draft <> given)::int, updated_at = ${now()},
        has_changes = NOT EXISTS (SELECT FROM flow_versions WHERE flow_id = flows.id AND version = flows.version AND graph = given)
      FROM CAST(${JSON.stringify(storable(graph))} AS jsonb) AS given
      WHERE id = ${id} AND (revision = ${revision}::bigint OR draft = given) RETURNING revision`);
    if (!saved) throw new AppError('ERR_FLOW_CHANGED');
    await flowService.announce(actor, id);
    return { ...saved, problems: await findProblems(actor, id, graph) };
  });

/** For a flow that comes ready drawn. */
export const createFlow = (actor: UserActor, wantedName: string, drawn: z.input<typeof flowGraph>) =>
  withCompanyLock(actor, async () => {
    const { graph } = parseInput(z.object({ graph: flowGraph }), { graph: drawn });
    const name = unusedName(wantedName, await flowService.listAll(actor));
    const { id } = await flowService.create(actor, { name });
    await saveDraft(actor, id, { revision: 1, graph });
    return flowService.show(actor, id);
  });

const usesOf = async (actor: Actor, graph: FlowGraph) => [
  ...new Set(referencesIn(graph).map(({ kind, id }) => `${kind} ${id}`)),
  ...fieldsIn(graph, await readFields(actor)).map(({ key }) => `field ${key}`),
];

export const publishFlow = (actor: UserActor, id: number, seenRevision?: number) =>
  withCompanyLock(actor, async () => {
    const { companyId, userId } = actor;
    await query(sql`SELECT FROM flows WHERE company_id = ${companyId} AND id = ${id} FOR NO KEY UPDATE`);
    const flow = await flowService.find(actor, id);
    const { revision, graph } = await readDraft(actor, id);
    if (revision !== (seenRevision ?? revision)) throw new AppError('ERR_FLOW_CHANGED');
    await assertFitToRun(actor, id, graph);

    const version = (flow.version ?? 0) + Number(flow.hasChanges);
    await query(sql`
      INSERT INTO flow_versions (company_id, flow_id, version, graph, user_name, created_at)
      SELECT company_id, id, ${version}, draft, (SELECT name FROM users WHERE id = ${userId}), ${now()} FROM flows WHERE id = ${id} AND has_changes`);
    await flow.update({
      version,
      isOn: true,
      hasChanges: false,
      starts: graph.starts,
      uses: await usesOf(actor, graph),
    });
    await clearAlerts([flowFailing.name], { companyId, subjectId: id });
    return flowService.present(actor, await flowService.announce(actor, id));
  });

export async function listFlowVersions(actor: Actor, id: number) {
  await flowService.find(actor, id);
  return query<{ version: number; createdAt: Date; userName: string | null }>(
    sql`SELECT version, created_at, user_name FROM flow_versions WHERE flow_id = ${id} ORDER BY version DESC LIMIT ${VERSIONS_KEPT}`,
  );
}

export async function showFlowVersion(actor: Actor, id: number, version: number): Promise<FlowGraph> {
  const [found] = await readFlowVersions(actor, sql`flow_id = ${id} AND flow_versions.version = ${version}`);
  if (!found) throw new AppError('ERR_NO_FLOW_FOUND');
  return found.graph;
}

/** A flow sends only files that came this way, and so never one of a customer's. */
export async function keepFlowFile({ companyId }: Actor, fileId: number): Promise<void> {
  await assertRoomIn('flow_files', sql`company_id = ${companyId}`, MOST_FILES);
  await query(sql`
    INSERT INTO flow_files (company_id, file_id, created_at) VALUES (${companyId}, ${fileId}, ${now()}) ON CONFLICT DO NOTHING`);
}

export async function addFlowFile(actor: Actor, id: number, file: StoredFile) {
  await flowService.find(actor, id);
  await shareFile(file);
  await keepFlowFile(actor, file.id);
  return { id: file.id, name: file.name };
}

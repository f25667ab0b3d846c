import { flows } from '@balcao/contracts';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { assertRoomIn, assertUnique, defineResource, refuseWhileUsed } from '../../accounts/crud/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { assertFitToRun } from './findProblems.ts';
import { Flow, IS_PUBLISHED, readFlowVersions } from './Flow.ts';
import { flowFailing } from './flowAlert.ts';
import { flowsNaming, flowUses } from './flowUses.ts';

const MOST_FLOWS = 200;

async function refuseWhileStarted({ id, companyId }: Flow): Promise<void> {
  const flow = { kind: 'flow', id, companyId };
  await refuseWhileUsed(...flowsNaming(flow), ...(await flowUses.run(flow)));
}

export const flowService = defineResource({
  contract: flows,
  model: Flow,
  notFound: 'ERR_NO_FLOW_FOUND',
  searchIn: ['name'],
  order: sql`fold(name)`,
  views: (flow) => [{ rooms: [room.holders('automation.manage')], record: flow }],

  async save(actor, flow, changes) {
    if (flow.isNewRecord) await assertRoomIn('flows', sql`company_id = ${actor.companyId}`, MOST_FLOWS);
    if (changes.isOn && !flow.isOn) {
      const [published] = await readFlowVersions(actor, sql`flow_id = ${flow.id} AND ${IS_PUBLISHED}`);
      if (!published) throw new AppError('ERR_FLOW_OFF', { field: 'isOn' });
      await assertFitToRun(actor, flow.id, published.graph);
    }
    if (changes.isOn === false && flow.isOn) await refuseWhileStarted(flow);
    flow.set(changes);
    await assertUnique(flow, 'name', 'ERR_DUPLICATED_NAME');
    await flow.save();
  },

  async remove({ companyId }, flow) {
    await clearAlerts([flowFailing.name], { companyId, subjectId: flow.id });
    await flow.destroy();
  },
});

export const listFlowsForAgents = ({ companyId }: Actor) =>
  query<{ id: number; name: string }>(sql`
    SELECT id, name FROM flows WHERE company_id = ${companyId} AND is_on AND starts @> '[{"kind": "agent"}]' ORDER BY fold(name)`);

import type { MessageTemplate } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { askWorker } from '../../infra/cluster/index.ts';
import { query, sql, storable, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { defineJob, scheduleConnectionJob } from '../../infra/jobs/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { abilitiesOf, connectionService, type Connection } from '../connections/index.ts';
import type { Channel, Lease } from '../transport/index.ts';
import { assertHasTemplates, listTemplates } from './findTemplates.ts';

const storeTemplates = (connectionId: number, templates: MessageTemplate[]): Promise<void> =>
  transaction(async () => {
    await query(sql`DELETE FROM message_templates WHERE connection_id = ${connectionId}`);
    await query(sql`
      INSERT INTO message_templates
      SELECT ${connectionId}, template ->> 'name', template ->> 'language', template
      FROM jsonb_array_elements(${JSON.stringify(storable(templates))}) AS template ON CONFLICT DO NOTHING`);
  });

export async function syncTemplatesNow(actor: Actor, connectionId: number): Promise<MessageTemplate[]> {
  await assertHasTemplates(actor, connectionId);
  const { status } = await connectionService.find(actor, connectionId);
  if (status !== 'CONNECTED') throw new AppError('ERR_WAPP_NOT_INITIALIZED');
  const templates = await askWorker(connectionId, 'fetchTemplates', {}, 30 * SECOND);
  if (!templates) throw new AppError('ERR_CLOUD_UNAVAILABLE');
  await storeTemplates(connectionId, templates);
  return listTemplates(actor, connectionId);
}

export const syncTemplates = defineJob({
  kind: 'connection',
  name: 'syncTemplates',
  atOnce: 1,
  tries: 12,
  run: async ({ connectionId }: Lease, _payload: object, channel: Channel) =>
    storeTemplates(connectionId, (await channel.fetchTemplates?.({})) ?? []),
});

/** Meta limits these calls. Two in line are enough: one that may be under way, and one that will see every change. */
export async function scheduleTemplateSync(connectionId: number): Promise<void> {
  const planned = await query(
    sql`SELECT FROM connection_jobs WHERE connection_id = ${connectionId} AND name = ${syncTemplates.name}`,
  );
  if (planned.length < 2) await scheduleConnectionJob(connectionId, syncTemplates, {});
}

export async function syncTemplatesOnceConnected({ id, status, channel }: Connection): Promise<void> {
  if (status === 'CONNECTED' && abilitiesOf(channel).templates) await scheduleTemplateSync(id);
}

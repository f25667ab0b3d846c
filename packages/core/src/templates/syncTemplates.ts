import type { MessageTemplate } from '@balcao/contracts';
import type { Actor } from '../access/index.ts';
import { abilitiesOf, planTemplateSync } from '../channels/index.ts';
import { connectionService, type Connection } from '../connections/index.ts';
import { query, sql, storable, transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { SECOND } from '../runtime/index.ts';
import { askWorker } from '../workers/index.ts';
import { assertHasTemplates, listTemplates } from './findTemplates.ts';

export const storeTemplates = (connectionId: number, templates: MessageTemplate[]): Promise<void> =>
  transaction(async () => {
    await query(sql`DELETE FROM message_templates WHERE connection_id = ${connectionId}`);
    await query(sql`
      INSERT INTO message_templates
      SELECT ${connectionId}, template ->> 'name', template ->> 'language', template
      FROM jsonb_array_elements(${JSON.stringify(storable(templates))}) AS template ON CONFLICT DO NOTHING`);
  });

export async function syncTemplates(actor: Actor, connectionId: number): Promise<MessageTemplate[]> {
  await assertHasTemplates(actor, connectionId);
  const { status } = await connectionService.find(actor, connectionId);
  if (status !== 'CONNECTED') throw new AppError('ERR_WAPP_NOT_INITIALIZED');
  const templates = await askWorker(connectionId, 'fetchTemplates', {}, 30 * SECOND);
  if (!templates) throw new AppError('ERR_CLOUD_UNAVAILABLE');
  await storeTemplates(connectionId, templates);
  return listTemplates(actor, connectionId);
}

export async function syncTemplatesOnceConnected({ id, status, channel }: Connection): Promise<void> {
  if (status === 'CONNECTED' && abilitiesOf[channel].templates) await planTemplateSync(id);
}

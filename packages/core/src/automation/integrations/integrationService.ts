import { integrations, type IntegrationType } from '@balcao/contracts';
import { z } from 'zod';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { assertUnique, defineResource, narrowed } from '../../accounts/crud/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError, parseInput } from '../../infra/errors/index.ts';
import { room } from '../../infra/realtime/index.ts';
import { seal } from '../../infra/secrets/index.ts';
import type { Question } from '../bots/index.ts';
import { readKey } from './dialogflow/serviceAccount.ts';
import { Integration } from './Integration.ts';

const filled = z.string().min(1);
const needs = {
  dialogflow: z.object({ projectName: filled, jsonContent: filled }),
  n8n: z.object({ urlN8N: filled }),
  webhook: z.object({ urlN8N: filled }),
  typebot: z.object({ urlN8N: filled, typebotSlug: filled }),
};

export const integrationService = defineResource({
  contract: integrations,
  model: Integration,
  notFound: 'ERR_NO_INTEGRATION_FOUND',
  searchIn: ['name', 'type'],
  order: sql`fold(name)`,
  views: (integration) => [
    { rooms: [room.holders('integrations.manage')], record: narrowed(integrations.record, integration) },
  ],
  async save(_actor, integration, { jsonContent, language, ...changes }) {
    integration.set({ ...changes, ...(language && { language }) });
    if (integration.type !== 'dialogflow') {
      integration.set({ projectName: integration.name, sealedKey: null, serviceAccount: '' });
    } else if (jsonContent) {
      const key = readKey(jsonContent);
      integration.set({ sealedKey: seal(JSON.stringify(key)), serviceAccount: key.client_email });
    }
    parseInput(needs[integration.type], { ...integration.get(), jsonContent: integration.serviceAccount });
    await assertUnique(integration, 'name', 'ERR_INTEGRATION_NAME_TAKEN');
    await integration.save();
  },
  async remove({ companyId }, integration) {
    await clearAlerts(['integrationFailing', 'scriptNotRun'], { companyId, subjectId: integration.id });
    await integration.destroy();
  },
});

/** One whose type was changed in the middle of a conversation is, to that conversation, gone. */
export async function integrationAsked(
  { actor, id }: Question,
  ...types: IntegrationType[]
): Promise<Integration> {
  const integration = await integrationService.find(actor, id);
  if (!types.includes(integration.type)) throw new AppError('ERR_NO_INTEGRATION_FOUND');
  return integration;
}

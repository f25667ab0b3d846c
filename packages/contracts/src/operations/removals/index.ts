import { z } from 'zod';
import { queues } from '../../accounts/queues/index.ts';
import { users } from '../../accounts/users/index.ts';
import { prompts } from '../../ai/prompts/index.ts';
import { integrations } from '../../automation/integrations/index.ts';
import { connections } from '../../channelCatalogue.ts';
import { contactEndpoints } from '../../contacts/records/index.ts';
import { tags } from '../../inbox/tags/index.ts';
import { endpoint, type Endpoint } from '../../infra/endpoint/index.ts';
import { removalEffects } from './effectNames.ts';

export * from './effectNames.ts';

const effects = z.array(
  z.object({
    effect: z.enum(removalEffects),
    count: z.int(),
    names: z.array(z.string()).describe('The first few, of what has a name.'),
  }),
);
export type RemovalEffects = z.output<typeof effects>;

const previewOf = <Removal extends Endpoint>({ path, access, params, planFlag }: Removal) =>
  endpoint({
    summary: 'List what else deleting it would change',
    method: 'GET',
    path: `${path}/removal`,
    access: access as Removal['access'],
    planFlag,
    params: params as Removal['params'],
    output: effects,
  });

/** By the name of the resource. */
export const removalEndpoints = {
  contact: previewOf(contactEndpoints.remove),
  whatsapp: previewOf(connections.endpoints.remove),
  queue: previewOf(queues.endpoints.remove),
  user: previewOf(users.endpoints.remove),
  prompt: previewOf(prompts.endpoints.remove),
  queueIntegration: previewOf(integrations.endpoints.remove),
  tag: previewOf(tags.endpoints.remove),
};

import { z } from 'zod';
import { confirmation, download, endpoint } from '../../infra/endpoint/index.ts';

/** The calls by which a Meta app's webhook is set up and delivered, under one path. */
export function webhookEndpointsAt(base: `/${string}`) {
  const webhook = { path: `${base}/webhook`, access: 'public' } as const;
  return {
    setup: endpoint({
      summary: "Read what to enter in the webhook settings of the company's Meta app",
      method: 'GET',
      path: `${base}/setup`,
      access: 'connections.manage',
      needsHttp: true,
      output: z.object({ webhookUrl: z.string(), verifyToken: z.string() }),
    }),
    handshake: endpoint({
      summary: 'For Meta: verify the webhook address. The answer is the bare challenge',
      method: 'GET',
      ...webhook,
      query: z.object({
        'hub.mode': z.literal('subscribe'),
        'hub.verify_token': z.string().max(200),
        'hub.challenge': z.string().max(200),
      }),
      output: download,
    }),
    receive: endpoint({
      summary: 'For Meta: deliver a webhook, signed in `X-Hub-Signature-256`',
      method: 'POST',
      ...webhook,
      needsHttp: true,
      output: confirmation,
    }),
  };
}

/** Instagram's and Messenger's, whose webhooks say which they are from. */
export const metaEndpoints = webhookEndpointsAt('/meta');

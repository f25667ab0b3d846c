import { z } from 'zod';
import { byId, endpoint } from '../../infra/endpoint/index.ts';

const secretCall = {
  path: '/whatsapp/{id}/site-secret',
  access: 'connections.administer',
  params: byId('whatsapp'),
  output: z.object({ secret: z.string() }),
} as const;

export const siteChatEndpoints = {
  secret: endpoint({
    summary: "Read the secret with which a site signs its users' tokens",
    method: 'GET',
    ...secretCall,
  }),
  newSecret: endpoint({
    summary: "Replace a site chat's secret, which signs its identified users out",
    method: 'POST',
    ...secretCall,
  }),
};

import { z } from 'zod';
import { connections } from '../channelCatalogue.ts';
import { byId, endpoint, typedPhone } from '../infra/endpoint/index.ts';

const sessionCall = {
  path: '/whatsappsession/{id}',
  access: 'connections.reconnect',
  audit: 'change',
  params: byId('whatsapp'),
  output: connections.record,
} as const;

export const connectionEndpoints = {
  ...connections.endpoints,
  rotateToken: endpoint({
    summary: 'Make a new token, and let the present one work a while longer',
    method: 'POST',
    path: '/whatsapp/{id}/token',
    access: 'connections.administer',
    params: byId('whatsapp'),
    body: z.object({ graceHours: z.int().min(0).max(168).default(24) }),
    output: connections.record,
  }),
  retry: endpoint({
    summary: 'Connect again, keeping the pairing. An official connection is checked',
    method: 'POST',
    ...sessionCall,
  }),
  newQrCode: endpoint({ summary: 'Drop the pairing and show a new QR code', method: 'PUT', ...sessionCall }),
  pairingCode: endpoint({
    summary: 'Give a code to type on the phone, in place of scanning. It lasts about two minutes',
    method: 'POST',
    path: '/whatsapp/{id}/pairing-code',
    access: 'connections.reconnect',
    audit: 'change',
    runsOutsideTransaction: true,
    params: byId('whatsapp'),
    body: z.object({
      number: typedPhone.meta({ description: "The phone's own number.", examples: ['+55 11 98765-4321'] }),
    }),
    output: z.object({ code: z.string().describe('Eight letters and digits.') }),
  }),
  retryHistory: endpoint({
    summary: "Try again the parts of the phone's history that could not be read",
    method: 'POST',
    path: '/whatsapp/{id}/history/retry',
    access: 'connections.manage',
    params: byId('whatsapp'),
    output: connections.record,
  }),
  disconnect: endpoint({
    summary: 'Unlink the number',
    method: 'DELETE',
    ...sessionCall,
    access: 'connections.manage',
  }),
};

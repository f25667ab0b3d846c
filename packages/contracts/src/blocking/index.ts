import { contact } from '../contacts/index.ts';
import { byId, endpoint } from '../endpoint/index.ts';

const oneContact = {
  path: '/contacts/{id}/block',
  access: 'contacts:manage',
  params: byId('contact'),
  output: contact,
} as const;

export const blockingEndpoints = {
  block: endpoint({
    summary: "Block a contact on all of the company's numbers",
    method: 'PUT',
    ...oneContact,
  }),
  unblock: endpoint({ summary: 'Unblock a contact', method: 'DELETE', ...oneContact }),
};

import { contact } from '../../contacts/records/index.ts';
import { byId, endpoint } from '../../infra/endpoint/index.ts';

const oneContact = {
  path: '/contacts/{id}/block',
  access: 'contacts.manage',
  audit: 'change',
  params: byId('contact'),
  output: contact,
} as const;

export const blockingEndpoints = {
  block: endpoint({
    summary: "Block a contact on all of the company's numbers. The caller must see all of its tickets",
    method: 'PUT',
    ...oneContact,
  }),
  unblock: endpoint({ summary: 'Unblock a contact', method: 'DELETE', ...oneContact }),
};

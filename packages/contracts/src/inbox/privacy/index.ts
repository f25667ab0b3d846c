import { byId, confirmation, download, endpoint } from '../../infra/endpoint/index.ts';

const ofContact = {
  path: '/contacts/{id}/data',
  access: 'contacts.delete',
  params: byId('contact'),
} as const;

export const privacyEndpoints = {
  exportContact: endpoint({
    summary: 'Download all that is stored about a contact, media included, as a ZIP',
    method: 'GET',
    ...ofContact,
    orCookie: true,
    rateLimit: 'export',
    output: download,
  }),
  eraseContact: endpoint({
    summary: 'Erase a contact with their tickets and media, and what they wrote in groups',
    method: 'DELETE',
    runsOutsideTransaction: true,
    ...ofContact,
    output: confirmation,
  }),
};

import { join } from 'node:path';
import type { OldSystem } from '../moveIn/index.ts';
import { surveyInboxes } from './inboxKinds.ts';
import { mappingsOf, opening } from './tables/index.ts';

export const chatwoot: OldSystem = {
  name: 'Chatwoot',
  essential: [
    'accounts',
    'account_users',
    'users',
    'inboxes',
    'contacts',
    'contact_inboxes',
    'conversations',
    'messages',
    'attachments',
    'active_storage_attachments',
    'active_storage_blobs',
  ],
  companies: 'accounts',
  columns: { company: 'account_id', createdAt: 'created_at', updatedAt: 'updated_at' },
  // ActiveStorage's disk service nests a file by the start of its key. A copy of a bucket is flat.
  folder: { name: 'storage', pathsOf: (key) => [join(key.slice(0, 2), key.slice(2, 4), key), key] },
  planFor: async (source) => ({ mappings: mappingsOf(source, await surveyInboxes(source)), opening }),
};

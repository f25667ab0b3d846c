// What no API key may do: whatever yields a person's access or another lasting token, decides where money goes, or is one person's own.
import { permissionsOfPeople } from './developers/index.ts';
import * as api from './endpointTable.ts';
import type { Permission } from './infra/access/index.ts';
import type { Endpoint } from './infra/endpoint/index.ts';

const CALLS_OF_PEOPLE = new Set<Endpoint>([
  ...Object.values(api.apiKeys),
  api.connections.rotateToken,
  api.mailboxes.startSignIn,
  api.mailboxes.finishSignIn,
  ...Object.values(api.panels),
  api.presence.tell,
  ...Object.values(api.savedViews),
  api.siteChats.secret,
  api.siteChats.newSecret,
  api.weeklySummary.show,
  api.weeklySummary.update,
]);

/** Every user has these through their account, and every key has them too. */
const CALLS_OF_ALL = new Set<Endpoint>([api.files.read, api.files.limits]);

/** The permission that a key needs for a call. Nothing if no key may make it. Every key has `directory.read`. */
export function permissionForKeys(endpoint: Endpoint): Permission | undefined {
  const { access, orKeyWith } = endpoint;
  if (CALLS_OF_ALL.has(endpoint)) return 'directory.read';
  if (access === 'public' || access === 'connectionToken') return orKeyWith;
  return permissionsOfPeople.includes(access) || CALLS_OF_PEOPLE.has(endpoint) ? undefined : access;
}

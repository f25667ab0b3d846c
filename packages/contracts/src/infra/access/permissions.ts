export const profiles = ['user', 'supervisor', 'admin'] as const;
export type Profile = (typeof profiles)[number];

const everyone = profiles;
const leaders = ['supervisor', 'admin'] as const;
const admins = ['admin'] as const;

/** Who may do what. The server enforces this table; menus and buttons read it. */
const permissions = {
  'account:use': everyone,
  /** The names of users, queues and connections, and the settings that are not secret. */
  'directory:read': everyone,
  'tickets:work': everyone,
  'tickets:peek': leaders,
  'tickets:showAll': leaders,
  'tickets:filterByUser': admins,
  'tickets:delete': admins,
  /** Everyone deletes their own. */
  'notes:deleteAny': admins,
  'chats:use': everyone,
  /** Narrowed to an agent's own figures, and to a supervisor's queues. */
  'dashboard:read': everyone,
  /** Merging, blocking and changing a number are narrowed to contacts whose every ticket one may see. */
  'contacts:manage': everyone,
  'contacts:import': leaders,
  'contacts:export': admins,
  'contacts:delete': admins,
  'tags:manage': everyone,
  'tags:setKanban': leaders,
  'quickMessages:manage': everyone,
  /** Narrowed to one's own, and to those in a conversation that one may see. */
  'schedules:manage': everyone,
  /** Narrowed to the connections that share a queue with the user, and to the number that each already has. */
  'connections:reconnect': everyone,
  /** Adding, editing, disconnecting, deleting, and pairing another number. As a grant, narrowed to shared queues. */
  'connections:manage': admins,
  /** Every connection, its token and which one is the default. */
  'connections:administer': admins,
  'api:manage': admins,
  'audit:read': admins,
  'billing:pay': admins,
  /** With their contact lists. */
  'campaigns:manage': admins,
  /** Stores and sellers, and the catalogue, minimum prices and sales report. Whaticket calls it `comstar`. */
  'dealership:manage': admins,
  'fileLists:manage': admins,
  'prompts:manage': admins,
  'integrations:manage': admins,
  'queues:manage': admins,
  'settings:manage': admins,
  'users:manage': admins,
  /** Companies, plans, helps and announcements, whatever the profile. */
  'platform:manage': 'super',
} as const satisfies Record<string, readonly Profile[] | 'super'>;

export type Permission = keyof typeof permissions;

interface Holder {
  profile: Profile;
  super?: boolean;
  /** What the company gives beyond the table. */
  grants?: readonly string[];
}

export function can(user: Holder, permission: Permission): boolean {
  const allowed: readonly Profile[] | 'super' = permissions[permission];
  if (allowed === 'super') return user.super === true;
  return allowed.includes(user.profile) || (user.grants?.includes(permission) ?? false);
}

export const planFlags = [
  'useCampaigns',
  'useExternalApi',
  'useIntegrations',
  'useInternalChat',
  'useKanban',
  'useOpenAi',
  'useSchedules',
] as const;
export type PlanFlag = (typeof planFlags)[number];

export const profiles = ['user', 'supervisor', 'admin'] as const;
export type Profile = (typeof profiles)[number];

const everyone = profiles;
const leaders = ['supervisor', 'admin'] as const;
const admins = ['admin'] as const;

/** What a role may hold, and which of the three built-in roles do. */
const withinStores = {
  /** One's own, and the waiting and resolved ones of one's queues. */
  'tickets.read': everyone,
  /** Also those that colleagues are attending in one's queues, and those with no queue. */
  'tickets.peek': leaders,
  'tickets.readAll': admins,
  'tickets.manage': everyone,
  'tickets.export': leaders,
  'tickets.delete': admins,
  'messages.send': everyone,
  /** Narrowed to one's own, and to those in a conversation that one may see. */
  'schedules.manage': everyone,
  'notes.write': everyone,
  /** Everyone deletes their own. */
  'notes.deleteAny': admins,
  'contacts.read': everyone,
  /** Merging, blocking and changing a number are narrowed to contacts whose every ticket one may see. */
  'contacts.manage': everyone,
  'contacts.import': leaders,
  'segments.manage': leaders,
  /** One's own, those with no owner, and those of a customer whom one is attending. */
  'deals.manage': everyone,
  'deals.readAll': leaders,
  'charges.send': everyone,
  /** Saying that a Pix to a plain key has arrived, or gone back. */
  'charges.confirm': leaders,
  'tasks.manage': everyone,
  'chats.use': everyone,
  'quickMessages.manage': everyone,
  'tags.manage': everyone,
  'tags.setKanban': leaders,
  'macros.manage': leaders,
  'views.share': leaders,
  /** One's own figures and, with `tickets.peek`, those of one's queues. */
  'dashboard.read': everyone,
  'dashboard.readAll': admins,
  'supervision.read': leaders,
  /** Narrowed to the connections that share a queue with the user, and to the number that each already has. */
  'connections.reconnect': everyone,
  /** Adding, editing, disconnecting, deleting, and pairing another number. Narrowed to shared queues. */
  'connections.manage': admins,
  'queues.manage': admins,
  /** Narrowed to users who have nothing that one lacks. */
  'users.manage': admins,
} as const;

/** These reach across stores, so a user who is limited to stores never has them, whatever their role. */
const companyWide = {
  'contacts.export': admins,
  'contacts.delete': admins,
  /** All that match a filter, and not only those picked one by one. */
  'contacts.changeAll': admins,
  'fields.manage': admins,
  /** Pipelines, products and tracked links. */
  'sales.manage': admins,
  /** Every connection, its token and which one is the default. */
  'connections.administer': admins,
  /** With their contact lists. */
  'campaigns.manage': admins,
  'fileLists.manage': admins,
  /** Flows, rules and sequences, which act with the system's rights. */
  'automation.manage': admins,
  'prompts.manage': admins,
  'integrations.manage': admins,
  'api.manage': admins,
  /** The catalogue, its minimum prices and the figures of quotes. Whaticket calls it `comstar`. */
  'dealership.manage': admins,
  /** With their sellers. */
  'stores.manage': admins,
  'roles.manage': admins,
  'settings.manage': admins,
  'audit.read': admins,
  'billing.pay': admins,
} as const;

/** No role of a company's own can hold or lack these. */
const fixed = {
  'account.use': everyone,
  /** The names of users, queues and connections, and the settings that are not secret. */
  'directory.read': everyone,
  /** How people sign in, and where money goes. */
  'security.manage': admins,
  /** Companies, plans, helps and announcements. A super has it, whatever their role. */
  'platform.manage': [],
} as const;

export type RolePermission = keyof typeof withinStores | keyof typeof companyWide;
export type Permission = RolePermission | keyof typeof fixed;

export const rolePermissions = Object.keys({ ...withinStores, ...companyWide }) as RolePermission[];

/** The built-in roles that hold each permission. */
export const profilesWith: Record<Permission, readonly Profile[]> = {
  ...withinStores,
  ...companyWide,
  ...fixed,
};

export const isCompanyWide = (permission: Permission): boolean =>
  permission in companyWide || permission === 'security.manage';

interface Standing {
  profile: Profile;
  /** A role of the company's own, which takes the profile's place. */
  role?: { permissions: readonly string[] } | null;
  storeIds?: readonly number[];
  super?: boolean;
}

/** All that a user may do. The server enforces it; menus and buttons read it. */
export function permissionsOf({
  profile,
  role,
  storeIds = [],
  super: isSuper = false,
}: Standing): Permission[] {
  return (Object.keys(profilesWith) as Permission[]).filter((permission) => {
    if (permission === 'platform.manage') return isSuper;
    if (storeIds.length > 0 && isCompanyWide(permission)) return false;
    if (!role) return profilesWith[permission].includes(profile);
    return permission in fixed
      ? profilesWith[permission].includes('user')
      : role.permissions.includes(permission);
  });
}

export const can = (user: { permissions: readonly string[] }, permission: Permission): boolean =>
  user.permissions.includes(permission);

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

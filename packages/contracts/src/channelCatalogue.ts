import { z } from 'zod';
import {
  commonConnectionFields,
  type Abilities,
  type ConnectionFields,
} from './channels/connections/index.ts';
import { emailContract } from './email/mailbox/index.ts';
import { instant, resource } from './infra/endpoint/index.ts';
import { instagramContract } from './meta/instagram/index.ts';
import { messengerContract } from './meta/messenger/index.ts';
import { siteChatContract } from './siteChat/channel/index.ts';
import { telegramContract } from './telegram/bot/index.ts';
import { baileysContract } from './whatsapp/baileys/index.ts';
import { cloudApiContract } from './whatsapp/cloudApi/index.ts';

const channels = [
  baileysContract,
  cloudApiContract,
  siteChatContract,
  instagramContract,
  messengerContract,
  emailContract,
  telegramContract,
] as const;

type Channel = (typeof channels)[number];

export type ChannelName = Channel['name'];

export const channelNames = channels.map(({ name }) => name) as [ChannelName, ...ChannelName[]];

export const channelAbilities = Object.fromEntries(
  channels.map(({ name, abilities }) => [name, abilities]),
) as Record<ChannelName, Abilities>;

type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** The common fields, with those of every channel. */
const fieldsOf = <Part extends keyof ConnectionFields>(part: Part) =>
  Object.assign(
    {},
    commonConnectionFields[part],
    ...channels.map(({ fields }) => fields[part]),
  ) as (typeof commonConnectionFields)[Part] & AllOf<Channel['fields'][Part]>;

const managed = z.object({ ...fieldsOf('shared'), ...fieldsOf('managed') });

export const connectionAsListed = z.object({
  ...fieldsOf('listed'),
  channel: z.enum(channelNames).describe('For what it can do, read `abilities`.'),
});
export const connectionAsShared = connectionAsListed.extend(fieldsOf('shared'));
export const connectionAsManaged = connectionAsListed.extend(managed.shape);

export const connections = resource({
  name: 'whatsapp',
  path: '/whatsapp',
  listKey: null,
  read: 'directory.read',
  manage: 'connections.manage',
  record: connectionAsListed
    .extend({
      ...managed.partial().shape,
      token: z.string().optional().describe('Sent to admins only.'),
      formerTokenUntil: instant
        .nullable()
        .optional()
        .describe('Until when the token before a rotation still works.'),
    })
    .meta({ id: 'Connection' }),
  draft: z.object({
    ...fieldsOf('draft'),
    channel: z.enum(channelNames).optional().describe('Chosen when it is added. WhatsApp by default.'),
  }),
});

export const connectionSessionEvent = z.object({ action: z.literal('update'), session: connections.record });

export type Connection = z.output<typeof connections.record>;
export type ConnectionDraft = z.output<typeof connections.draft>;

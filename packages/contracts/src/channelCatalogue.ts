import { z } from 'zod';
import { commonConnectionFields, type ConnectionFields } from './channels/connections/index.ts';
import { instant, resource } from './infra/endpoint/index.ts';
import { baileysContract } from './whatsapp/baileys/index.ts';
import { cloudApiContract } from './whatsapp/cloudApi/index.ts';

const channels = [baileysContract, cloudApiContract] as const;

type Channel = (typeof channels)[number];

export type ChannelName = Channel['name'];

export const channelNames = channels.map(({ name }) => name) as [ChannelName, ...ChannelName[]];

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
  draft: z.object(fieldsOf('draft')),
});

export const connectionSessionEvent = z.object({ action: z.literal('update'), session: connections.record });

export type Connection = z.output<typeof connections.record>;
export type ConnectionDraft = z.output<typeof connections.draft>;

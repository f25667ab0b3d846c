import { randomBytes } from 'node:crypto';
import { siteChatContract, siteChatSettings, type SiteChatSettings } from '@balcao/contracts';
import { z } from 'zod';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import {
  connectionService,
  type ChannelDefinition,
  type Connection,
} from '../../channels/connections/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { digest } from '../../infra/secrets/index.ts';
import { readSite } from './sites.ts';

const stored = siteChatSettings.extend({ secretsMade: z.int().default(0) }).prefault({});

const storedOf = (connection: Connection) => stored.parse(connection.settings?.siteChat);

export const siteChatSettingsOf = (connection: Connection): SiteChatSettings =>
  siteChatSettings.parse(storedOf(connection));

export const newSiteChatKey = (): string => randomBytes(12).toString('hex');

/** What the site signs its users' tokens with. */
export function siteSecretOf(connection: Connection): string {
  const { key, secretsMade } = storedOf(connection);
  return digest('site chat secret', `${connection.id} ${key} ${secretsMade}`);
}

export const siteChatChannel: ChannelDefinition = {
  ...siteChatContract,
  show: (connection) => ({ siteChat: siteChatSettingsOf(connection) }),

  configure(_actor, connection, { siteChat: changes = {} }) {
    const before = storedOf(connection);
    const sites = [...new Set(changes.sites?.map(readSite) ?? before.sites)];
    connection.settings = { siteChat: { ...before, ...changes, sites, key: before.key || newSiteChatKey() } };
    return Promise.resolve(connection.isNewRecord ? 'account' : undefined);
  },
};

async function findOwnSiteChat(actor: Actor, id: number): Promise<Connection> {
  const connection = await connectionService.find(actor, id);
  if (connection.channel !== 'siteChat') throw new AppError('ERR_NOT_A_SITE_CHAT');
  return connection;
}

export const readSiteSecret = (actor: Actor, id: number): Promise<string> =>
  findOwnSiteChat(actor, id).then(siteSecretOf);

export const replaceSiteSecret = (actor: Actor, id: number): Promise<string> =>
  withCompanyLock(actor, async () => {
    const connection = await findOwnSiteChat(actor, id);
    const before = storedOf(connection);
    await connection.update({ settings: { siteChat: { ...before, secretsMade: before.secretsMade + 1 } } });
    return siteSecretOf(connection);
  });

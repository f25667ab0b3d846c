import { randomBytes, randomInt } from 'node:crypto';
import { CallError } from '../CallError.ts';
import type { Call } from '../calls.ts';
import { lidOf } from '../phones/directory.ts';
import type { Parties } from '../phones/history.ts';
import { unlink } from '../server/devices.ts';
import type { World } from '../state/world.ts';
import type { OfficialCredentials } from '../views.ts';
import type { CustomerStatus, MetaAccount, OfficialNumber } from './records.ts';
import { STANDARD_TEMPLATES } from './templates.ts';

export const newMetaId = () => String(randomInt(10 ** 13, 2 * 10 ** 14));

export const asWamid = (id: string) => (id.startsWith('wamid.') ? id : `wamid.${id}`);

export const userIdOf = (world: World, number: string) => `BR.${lidOf(world, number)}`;

export const isOfficial = (world: World, number: string) => world.officialNumbers.has(number);

export function officialNumber(world: World, number: string): OfficialNumber {
  const found = world.officialNumbers.get(number);
  if (!found)
    throw new CallError(404, `${number} is not on the Cloud API: register it with POST /official first`);
  return found;
}

export const accountOf = (world: World, number: string) =>
  world.metaAccounts.get(officialNumber(world, number).businessAccountId) as MetaAccount;

export const saveAccount = (world: World, account: MetaAccount) =>
  world.metaAccounts.set(account.businessAccountId, account);

export const customerStatusOf = (world: World, { company, customer }: Parties): CustomerStatus =>
  world.standings(company).get(customer) ?? {};

export const changeCustomerStatus = (world: World, parties: Parties, change: CustomerStatus) =>
  world.standings(parties.company).set(parties.customer, { ...customerStatusOf(world, parties), ...change });

/** A number that had a linked device loses it, as one that leaves the app does. */
export function register(
  world: World,
  { number, sameAccountAs, dailyLimit }: Call<'official'>,
): OfficialCredentials {
  if (!isOfficial(world, number)) {
    const account = sameAccountAs ? accountOf(world, sameAccountAs) : newAccount(dailyLimit);
    const device = world.devices.get(number);
    if (device) unlink(world, device);
    saveAccount(world, account);
    world.officialNumbers.set(number, {
      number,
      phoneNumberId: newMetaId(),
      businessAccountId: account.businessAccountId,
    });
    world.announceChange();
  }
  return credentialsOf(world, number);
}

const newAccount = (dailyLimit: number): MetaAccount => ({
  businessAccountId: newMetaId(),
  apiKey: `EAA${randomBytes(24).toString('hex')}`,
  appSecret: randomBytes(16).toString('hex'),
  isSubscribed: false,
  dailyLimit,
  templates: STANDARD_TEMPLATES,
});

export function credentialsOf(world: World, number: string): OfficialCredentials {
  const { apiKey, appSecret, webhookUrl } = accountOf(world, number);
  return { ...officialNumber(world, number), apiKey, appSecret, webhookUrl };
}

import { lookup } from 'node:dns/promises';
import { config } from '../runtime/index.ts';
import { isListed, isPublicAddress } from './addresses.ts';
import { ExternalError } from './ExternalError.ts';

export const isAllowedHost = (host: string, port: number): boolean =>
  isListed(config().OUTBOUND_ALLOW_HOSTS, host, String(port));

/** For another protocol than HTTP: the IP address at which to reach a user's host. Connect to it, and not to the name. */
export async function guardedAddressOf(host: string, port: number): Promise<string> {
  if (isAllowedHost(host, port)) return host;
  const found = (await lookup(host, { all: true, order: 'ipv4first' })).map(({ address }) => address);
  if (!found[0] || !found.every(isPublicAddress)) throw new ExternalError('ERR_OUTSIDE_PRIVATE', { host });
  return found[0];
}

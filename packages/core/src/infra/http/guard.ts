import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';
import { config } from '../runtime/index.ts';
import { isListed, isPublicAddress } from './addresses.ts';
import { ExternalError } from './ExternalError.ts';

const refusalOf = (host: string) => new ExternalError('ERR_OUTSIDE_PRIVATE', { host });

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
const lookUpPublic: LookupFunction = (hostname, options, done) =>
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) done(error, []);
    else if (found.every(({ address }) => isPublicAddress(address))) done(null, found);
    else done(refusalOf(hostname), []);
  });

const connectAnywhere = buildConnector({});
const connectByName = buildConnector({ lookup: lookUpPublic, autoSelectFamily: true });

/** Opens every connection of a guarded call, and so those of its redirects too. */
export const connectGuarded: buildConnector.connector = (target, done) => {
  const { hostname, port, protocol } = target;
  if (isListed(config().OUTBOUND_ALLOW_HOSTS, hostname, port || (protocol === 'https:' ? '443' : '80'))) {
    connectAnywhere(target, done);
  }
  // A literal address is never looked up.
  else if (isIP(hostname) && !isPublicAddress(hostname))
    queueMicrotask(() => done(refusalOf(hostname), null));
  else connectByName(target, done);
};

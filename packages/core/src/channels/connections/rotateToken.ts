import { randomBytes } from 'node:crypto';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { fromNow, HOUR } from '../../infra/runtime/index.ts';
import { assertHasNumbers } from './channelRegistry.ts';
import { connectionService } from './connectionService.ts';
import { setToken } from './connectionToken.ts';

/** The grace lets callers change over with no request refused. */
export const rotateToken = (actor: UserActor, id: number, graceHours: number) =>
  withCompanyLock(actor, async () => {
    const connection = await connectionService.find(actor, id);
    assertHasNumbers(connection);
    const formerTokenDigest = connection.tokenDigest;
    await setToken(connection, randomBytes(24).toString('hex'));
    if (formerTokenDigest && graceHours > 0)
      connection.set({ formerTokenDigest, formerTokenUntil: fromNow(graceHours * HOUR) });
    await connection.save();
    return connectionService.present(actor, await connectionService.announce(actor, id));
  });

import { setTimeout as sleep } from 'node:timers/promises';
import { can } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { readTypedNumber } from '../../accounts/settings/index.ts';
import {
  abilitiesOf,
  assertReaches,
  connectionService,
  requestNewQrCode,
} from '../../channels/connections/index.ts';
import { hasPairing } from '../../channels/transport/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { askWorker } from '../../infra/cluster/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { canonicalNumber } from '../../infra/phoneNumbers/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';

const TIME_LIMIT = 15 * SECOND;
const LOOK_EVERY = 100;

/** A code dies with its link, so each gets a new link and the whole of its time. */
export async function requestPairingCode(
  actor: UserActor,
  id: number,
  typed: string,
): Promise<{ code: string }> {
  const number = await readTypedNumber(actor, typed);
  await withCompanyLock(actor, async () => {
    const connection = await connectionService.find(actor, id);
    assertReaches(actor, connection);
    if (!abilitiesOf(connection.channel).pairing) throw new AppError('ERR_WAPP_NOT_PAIRABLE');
    if (connection.status !== 'DISCONNECTED' && (await hasPairing(id)))
      throw new AppError('ERR_WAPP_ALREADY_PAIRED');
    if (
      !can(actor, 'connections.manage') &&
      canonicalNumber(number) !== canonicalNumber(connection.number ?? '')
    )
      throw new AppError('ERR_WAPP_OTHER_NUMBER', { field: 'number' });
    await requestNewQrCode(actor, id);
  });
  const answer =
    (await becomesReady(actor, id)) && (await askWorker(id, 'requestPairingCode', { number }, TIME_LIMIT));
  if (answer && 'code' in answer) return answer;
  throw new AppError(answer ? answer.refusal : 'ERR_WAPP_NO_PAIRING_CODE');
}

async function becomesReady(actor: UserActor, id: number): Promise<boolean> {
  for (let waited = 0; waited < TIME_LIMIT; waited += LOOK_EVERY) {
    const { status } = await connectionService.find(actor, id);
    if (status !== 'OPENING') return status === 'qrcode';
    await sleep(LOOK_EVERY);
  }
  return false;
}

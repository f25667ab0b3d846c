import { proto } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { setGroupTimer } from '../groups/groups.ts';
import type { World } from '../state/world.ts';
import { newId, seconds as now } from '../wire/stanza.ts';
import { encode } from './history.ts';
import { dispatch } from './write.ts';

/** The customer turns disappearing messages on or, with 0, off. */
export async function setTimer(world: World, { from: customer, to: company, seconds, group }: Call<'timer'>) {
  if (group) return setGroupTimer(world, group, [customer, company], seconds);
  const ephemeralSettingTimestamp = now();
  if (seconds) world.timers(customer).set(company, { expiration: seconds, ephemeralSettingTimestamp });
  else world.timers(customer).delete(company);
  const type = proto.Message.ProtocolMessage.Type.EPHEMERAL_SETTING;
  const content = encode({
    protocolMessage: { type, ephemeralExpiration: seconds, ephemeralSettingTimestamp },
  });
  const message = { id: newId(), customer, company, content, sentAt: Date.now() };
  await dispatch(world, { ...message, addressing: 'both', fromCustomer: true, status: 'sent' });
}

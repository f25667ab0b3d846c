import type { Call } from '../calls.ts';
import { isOfficial } from '../meta/accounts.ts';
import { relayCall } from '../meta/relay.ts';
import { isBlocked } from '../server/blockList.ts';
import { pairedDevice } from '../server/devices.ts';
import { enqueue } from '../server/queue.ts';
import type { World } from '../state/world.ts';
import { newId, node, seconds } from '../wire/stanza.ts';
import { lidJid, phoneJid } from './directory.ts';

/** A call that nobody answers. */
export function placeCall(world: World, { from, to, video, timeout }: Call<'call'>) {
  if (isOfficial(world, to)) return relayCall(world, { customer: from, company: to });
  const device = pairedDevice(world, to);
  const id = newId();
  if (isBlocked(world, to, from)) return { id };
  const caller = lidJid(world, from);
  const call = { 'call-id': id, 'call-creator': caller };
  const steps = [
    node('offer', { ...call, caller_pn: phoneJid(from) }, [node(video ? 'video' : 'audio')]),
    node('terminate', { ...call, reason: timeout ? 'timeout' : undefined }),
  ];
  for (const step of steps)
    enqueue(world, device, node('call', { id: newId(), from: caller, t: seconds() }, [step]));
  return { id };
}

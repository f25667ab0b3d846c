import type { proto } from '@whiskeysockets/baileys';
import { enqueue } from '../server/queue.ts';
import { encrypt } from '../signal/sessions.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId, node, seconds } from '../wire/stanza.ts';
import { lidJid, phoneOf } from './directory.ts';

/** A message from a company's phone to its linked device, which belongs to no chat. */
export async function sendToOwnDevice(
  world: World,
  device: Device,
  protocolMessage: proto.Message.IProtocolMessage,
  id = newId(),
) {
  const from = lidJid(world, device.number);
  const enc = await encrypt(
    world,
    phoneOf(world, device.number),
    device,
    { protocolMessage },
    { id, writesAs: from },
  );
  enqueue(world, device, node('message', { id, from, category: 'peer', type: 'text', t: seconds() }, [enc]));
}

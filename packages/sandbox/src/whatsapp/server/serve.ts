import type { BinaryNode } from '@whiskeysockets/baileys';
import type { WebSocket } from 'ws';
import { lidJid } from '../phones/directory.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { acceptNoise, type Link } from '../wire/noise.ts';
import { child, node, seconds } from '../wire/stanza.ts';
import { handleAck } from './broadcasts.ts';
import { deliver } from './deliver.ts';
import { servePairing } from './pairing.ts';
import { answerQuery } from './queries.ts';
import { reply, sendBacklog } from './queue.ts';
import { handleReceipt, isDeliveryReceipt } from './receipts.ts';
import { showCompanyTyping, subscribe } from './typing.ts';
import { isOutdated } from './webVersion.ts';

/** One socket, from its handshake to its end. */
export async function serve(world: World, socket: WebSocket) {
  const fail = (error: unknown) => {
    if (!world.store.isClosed()) console.error('The fake WhatsApp dropped a client:', error);
    socket.terminate();
  };
  socket.on('error', () => socket.terminate());
  try {
    const link = await acceptNoise(socket, world.identity);
    if (!link) socket.terminate();
    else if (isOutdated(world, link)) link.end(node('failure', { reason: 405 }));
    else if (link.payload.devicePairingData) await servePairing(world, link);
    else await serveDevice(world, link, fail);
  } catch (error) {
    fail(error);
  }
}

async function serveDevice(world: World, link: Link, fail: (error: unknown) => void) {
  const device = await world.store.transaction(() => logIn(world, link));
  if (!device) return;
  const { number } = device;
  try {
    for await (const stanza of link.stanzas()) {
      if (isDeliveryReceipt(stanza)) world.events.emit('receipt', { number, id: stanza.attrs.id ?? '' });
      world.store.transaction(() => handle(world, device, link, stanza)).catch(fail);
    }
  } finally {
    if (world.links.get(number) === link) world.links.delete(number);
    world.events.emit('change');
  }
}

function logIn(world: World, link: Link) {
  const number = link.payload.username?.toString() ?? '';
  const device = world.devices.get(number);
  const { offline, refuseLoginWith, banSeconds } = world.faults.get(number) ?? {};
  world.logins.set(number, (world.logins.get(number) ?? 0) + 1);
  if (offline) return void link.drop();
  if (refuseLoginWith) return void link.end(node('failure', { reason: refuseLoginWith, expire: banSeconds }));
  if (device?.noiseKey !== link.noiseKey) return void link.end(node('failure', { reason: 401 }));

  world.links.get(number)?.end(node('stream:error', {}, [node('conflict', { type: 'replaced' })]));
  world.links.set(number, link);
  link.send(node('success', { t: seconds(), lid: lidJid(world, number, device.id) }));
  return device;
}

async function handle(world: World, device: Device, link: Link, stanza: BinaryNode) {
  const { tag, attrs } = stanza;
  if (world.devices.get(device.number)?.noiseKey !== device.noiseKey) return;
  if (tag === 'iq' && attrs.xmlns) answerQuery(world, device, link, stanza);
  else if (tag === 'ib' && child(stanza, 'offline_batch'))
    sendBacklog(world, device, link, Number(child(stanza, 'offline_batch')?.attrs.count));
  else if (tag === 'ack') handleAck(world, device, stanza);
  else if (tag === 'receipt') await handleReceipt(world, device, stanza);
  else if (tag === 'presence') subscribe(world, link, stanza);
  else if (tag === 'chatstate') showCompanyTyping(world, device, stanza);
  else if (tag === 'call') reply(world, link, node('ack', { class: 'call', id: attrs.id }));
  else if (tag === 'message') await deliver(world, device, link, stanza);
}

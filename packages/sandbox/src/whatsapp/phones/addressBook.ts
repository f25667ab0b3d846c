import { randomBytes } from 'node:crypto';
import { encodeSyncdPatch, newLTHashState, proto, type BinaryNode } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { enqueue, isQueued } from '../server/queue.ts';
import type { AddressBook, Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { child, children, node, notification } from '../wire/stanza.ts';
import { lidJid, phoneJid } from './directory.ts';
import { sendToOwnDevice } from './sendToOwnDevice.ts';

const COLLECTION = 'critical_unblock_low';
const KEY_SHARE_ID = 'APPSTATEKEY';

/** Saves contacts on a company's phone. Each becomes an encrypted app-state patch. */
export async function saveContacts(world: World, { number, contacts }: Call<'addressBook'>) {
  const known = world.addressBooks.get(number);
  const book: AddressBook = known ?? {
    keyId: randomBytes(6),
    keyData: randomBytes(32),
    state: newLTHashState(),
    patches: [],
  };
  const keyId = Buffer.from(book.keyId).toString('base64');
  for (const contact of contacts) {
    const contactAction = { fullName: contact.name, lidJid: lidJid(world, contact.number) };
    const { patch, state } = await encodeSyncdPatch(
      {
        type: COLLECTION,
        index: ['contact', phoneJid(contact.number)],
        syncAction: { timestamp: Date.now(), contactAction },
        apiVersion: 2,
        operation: proto.SyncdMutation.SyncdOperation.SET,
      },
      keyId,
      book.state,
      () => Promise.resolve(book),
    );
    book.state = state;
    book.patches.push(proto.SyncdPatch.encode({ ...patch, version: { version: state.version } }).finish());
  }
  world.addressBooks.set(number, book);

  const device = world.devices.get(number);
  if (device && !known) await shareAddressBookKey(world, device);
  else if (device && !isQueued(world, device, 'message', KEY_SHARE_ID)) announcePatches(world, device);
}

/** The patches are announced once the device has acknowledged this. */
export async function shareAddressBookKey(world: World, device: Device) {
  const book = world.addressBooks.get(device.number);
  if (!book) return;
  const keys = [{ keyId: { keyId: book.keyId }, keyData: { keyData: book.keyData, timestamp: Date.now() } }];
  const type = proto.Message.ProtocolMessage.Type.APP_STATE_SYNC_KEY_SHARE;
  await sendToOwnDevice(world, device, { type, appStateSyncKeyShare: { keys } }, KEY_SHARE_ID);
}

export function announcePatches(world: World, device: Device) {
  enqueue(world, device, notification('server_sync', [node('collection', { name: COLLECTION })]));
}

export function listPatches(world: World, { number }: Device, query: BinaryNode) {
  const collections = children(child(query, 'sync')).map(({ attrs: { name, version } }) => {
    const all = (name === COLLECTION && world.addressBooks.get(number)?.patches) || [];
    const patches = all.slice(Number(version)).map((patch) => node('patch', {}, patch));
    return node('collection', { name, version: all.length }, [node('patches', {}, patches)]);
  });
  return node('sync', {}, collections);
}

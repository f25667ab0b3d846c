import { CallError } from '../CallError.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { node } from '../wire/stanza.ts';

export function pairedDevice(world: World, number: string) {
  const device = world.devices.get(number);
  if (!device) throw new CallError(404, `${number} is not paired: scan a connection's QR code with it first`);
  return device;
}

export function dropLink(world: World, number: string) {
  world.links.get(number)?.drop();
  world.links.delete(number);
  world.events.emit('change');
}

/** What was queued goes too: it was encrypted for this device alone. */
export function unlink(world: World, device: Device) {
  const { number } = device;
  world.devices.delete(number);
  for (const shelf of [world.queue(number), world.devicePreKeys(number), world.sessions(device)])
    shelf.clear();
  world.store.afterCommit(() => {
    const reason = node('conflict', { type: 'device_removed' });
    world.links.get(number)?.end(node('stream:error', { code: 401 }, [reason]));
    world.links.delete(number);
  });
  world.announceChange();
}

import {
  type BinaryNode,
  BufferJSON,
  encodeWAMessage,
  proto,
  unpadRandomMax16,
} from '@whiskeysockets/baileys';
import {
  GroupCipher,
  GroupSessionBuilder,
  SenderKeyDistributionMessage,
  SenderKeyName,
  SenderKeyRecord,
} from '@whiskeysockets/baileys/lib/Signal/Group/index.js';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { bytesOf, node } from '../wire/stanza.ts';

/** The keys of one member's phone in a group: its own, and the one that a device has given it. */
export function senderKeys(world: World, member: string, device: Device, groupId: string) {
  const shelf = world.senderKeys(member);
  const store = {
    loadSenderKey(name: SenderKeyName) {
      const saved = shelf.get(name.toString());
      return Promise.resolve(saved ? SenderKeyRecord.deserialize(Buffer.from(saved)) : new SenderKeyRecord());
    },
    storeSenderKey: (name: SenderKeyName, record: SenderKeyRecord) =>
      Promise.resolve(shelf.set(name.toString(), JSON.stringify(record.serialize(), BufferJSON.replacer))),
  };
  const nameOf = (role: string) =>
    new SenderKeyName(groupId, { id: `${role} ${device.noiseKey}`, deviceId: 0 });
  const [ours, theirs] = [nameOf('to'), nameOf('from')];
  const builder = new GroupSessionBuilder(store);

  return {
    isShared: () => shelf.has(ours.toString()),
    async share(): Promise<proto.IMessage> {
      const axolotlSenderKeyDistributionMessage = (await builder.create(ours)).serialize();
      return { senderKeyDistributionMessage: { groupId, axolotlSenderKeyDistributionMessage } };
    },
    async accept({ senderKeyDistributionMessage }: proto.IMessage) {
      const bytes = senderKeyDistributionMessage?.axolotlSenderKeyDistributionMessage;
      if (bytes)
        await builder.process(theirs, new SenderKeyDistributionMessage(null, null, null, null, bytes));
    },
    encrypt: async (message: proto.IMessage) =>
      node(
        'enc',
        { v: 2, type: 'skmsg' },
        await new GroupCipher(store, ours).encrypt(encodeWAMessage(message)),
      ),
    async decrypt(enc: BinaryNode) {
      const plaintext = await new GroupCipher(store, theirs).decrypt(bytesOf(enc)).catch(() => undefined);
      return plaintext && proto.Message.decode(unpadRandomMax16(plaintext));
    },
  };
}

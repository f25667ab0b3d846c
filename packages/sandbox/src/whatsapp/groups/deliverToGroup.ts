import type { BinaryNode } from '@whiskeysockets/baileys';
import { phoneOf, resolve } from '../phones/directory.ts';
import { receive } from '../phones/receive.ts';
import { decrypt } from '../signal/sessions.ts';
import type { Device, Group } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { child, children } from '../wire/stanza.ts';
import { senderKeys } from './senderKeys.ts';

/** Each member opens the sender key, if one came for it, and then the ciphertext that all share. */
export async function deliverToGroup(world: World, device: Device, group: Group, stanza: BinaryNode) {
  const { id = '', participant } = stanza.attrs;
  const enc = child(stanza, 'enc');
  if (!enc) return;
  // A resend is for one member, with its key and content in one ciphertext.
  for (const member of participant ? [resolve(world, participant).number] : group.members) {
    const copy = children(child(stanza, 'participants')).find(({ attrs }) => {
      const address = resolve(world, attrs.jid);
      return address.number === member && !address.device;
    });
    const keys = senderKeys(world, member, device, group.id);
    const personal = participant ? enc : child(copy, 'enc');
    const opened = personal && (await decrypt(world, phoneOf(world, member), device, personal));
    if (opened) await keys.accept(opened);
    const content = participant ? opened : await keys.decrypt(enc);
    receive(world, device, { number: member, id, group: group.id, enc, content });
  }
}

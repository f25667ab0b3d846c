import { Ack } from '@balcao/contracts';
import {
  getBinaryNodeChild,
  getBinaryNodeChildren,
  isJidGroup,
  type AuthenticationCreds,
  type BinaryNode,
} from '@whiskeysockets/baileys';
import { isOurs } from './addresses.ts';
import type { ReceiptEntry } from './entry.ts';

const ACK_BY_TYPE = new Map<string | undefined, Ack>([
  [undefined, Ack.delivered],
  ['inactive', Ack.delivered],
  ['read', Ack.read],
  ['played', Ack.played],
]);

/** What a receipt says of our messages. Those between our own devices say nothing of the customer. */
export function receiptsIn(stanza: BinaryNode, { me }: AuthenticationCreds): ReceiptEntry[] {
  const { id, from, participant, type } = stanza.attrs;
  const told = ACK_BY_TYPE.get(type);
  if (!from || !me || told === undefined || isOurs(participant ?? from, me)) return [];
  // One member having read it is not the group having read it.
  const ack = isJidGroup(from) ? Ack.delivered : told;
  const others = getBinaryNodeChildren(getBinaryNodeChild(stanza, 'list'), 'item').map(
    ({ attrs }) => attrs.id,
  );
  return [id, ...others].flatMap((each) => (each ? [{ kind: 'receipt', id: each, from, ack }] : []));
}

import { getBinaryNodeChild, type BinaryNode } from '@whiskeysockets/baileys';
import type { CallEntry } from './entry.ts';

/** A call is logged when it starts ringing: a linked device cannot answer it. Group calls are nobody's ticket. */
export function callIn(stanza: BinaryNode): CallEntry | undefined {
  const offer = getBinaryNodeChild(stanza, 'offer');
  const { from, t, notify } = stanza.attrs;
  const id = offer?.attrs['call-id'];
  if (!offer || !id || !from || offer.attrs['group-jid'] || offer.attrs.type === 'group') return undefined;
  const isVideo = getBinaryNodeChild(offer, 'video') !== undefined;
  return {
    kind: 'call',
    id,
    from,
    fromAlt: offer.attrs.caller_pn,
    name: notify,
    seconds: Number(t) || 0,
    isVideo,
  };
}

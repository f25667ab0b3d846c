import type { BinaryNode } from '@whiskeysockets/baileys';
import { describeGroup, listGroups } from '../groups/groups.ts';
import { findPicture } from '../media/pictures.ts';
import { listPatches } from '../phones/addressBook.ts';
import type { Device } from '../state/records.ts';
import type { World } from '../state/world.ts';
import type { Link } from '../wire/noise.ts';
import { child, children, node, SERVER } from '../wire/stanza.ts';
import { listBlocked, updateBlocked } from './blockList.ts';
import { unlink } from './devices.ts';
import { listKeyBundles, storePreKeys } from './preKeys.ts';
import { announceBacklog, reply } from './queue.ts';
import { describeUsers } from './usync.ts';

type Answer = (world: World, device: Device, query: BinaryNode) => BinaryNode | void;

/** By "xmlns type first-child". Any other query gets an empty result. */
const answers: Record<string, Answer> = {
  'encrypt get count': (world, { number }) => node('count', { value: world.devicePreKeys(number).count() }),
  'encrypt get digest': () => node('digest'),
  'encrypt get key': listKeyBundles,
  'encrypt set registration': storePreKeys,
  'usync get usync': describeUsers,
  'privacy get privacy': () =>
    node('privacy', {}, [node('category', { name: 'readreceipts', value: 'all' })]),
  'md set remove-companion-device': unlink,
  'w:m set media_conn': ({ mediaHost, fallbackMediaHost }) =>
    node('media_conn', { auth: 'sandbox', ttl: 3600 }, [
      node('host', { hostname: mediaHost }),
      node('host', { hostname: fallbackMediaHost, type: 'fallback' }),
    ]),
  'w:profile:picture get picture': findPicture,
  'blocklist get': listBlocked,
  'blocklist set item': updateBlocked,
  'w:g2 get query': describeGroup,
  'w:g2 get participating': listGroups,
  'w:sync:app:state set sync': listPatches,
};

export function answerQuery(world: World, device: Device, link: Link, query: BinaryNode) {
  const { xmlns, type, id } = query.attrs;
  const answer = answers[[xmlns, type, children(query)[0]?.tag].join(' ').trim()]?.(world, device, query);
  const outcome = answer?.tag === 'error' ? 'error' : 'result';
  reply(world, link, node('iq', { from: SERVER, type: outcome, id }, answer ? [answer] : undefined));
  if (child(query, 'active')) announceBacklog(world, device, link);
}

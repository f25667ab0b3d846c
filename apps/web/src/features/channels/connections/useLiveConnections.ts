import { connections } from '@balcao/contracts';
import { replaceRow, useLiveEvent } from '../../../client/index.ts';

/** A connection's state travels on a topic of its own. Mounted once, for every screen. */
export function useLiveConnections(): void {
  useLiveEvent('whatsappSession', ({ session }) => replaceRow(connections, session));
}

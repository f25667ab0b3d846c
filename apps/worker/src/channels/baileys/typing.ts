import { PRESENCE_SECONDS, type Activity } from '@balcao/contracts';
import { SECOND, type Address, type ChannelContext } from '@balcao/core';
import { getAllBinaryNodeChildren, type BinaryNode, type WASocket } from '@whiskeysockets/baileys';
import { addressOf, jidOf } from './addresses.ts';
import { isPaired } from './pairing.ts';

/**
 * WhatsApp tells of typing only to a device that shows as online, and that silences the company's phone.
 * So the number is online only while an agent is in one of its chats, as it would be on WhatsApp Web.
 */
export function exchangeTyping(socket: WASocket, context: ChannelContext) {
  const subscribed = new Set<string>();
  const writingIn = new Set<string>();
  let online: NodeJS.Timeout | undefined;

  socket.ws.on('CB:chatstate', (stanza: BinaryNode) => {
    const [state] = getAllBinaryNodeChildren(stanza);
    const writing = state?.attrs.media === 'audio' ? 'recording' : 'typing';
    context.onActivity(addressOf([stanza.attrs.from]), state?.tag === 'composing' ? writing : 'gone');
  });

  function goOffline(): void {
    online = undefined;
    subscribed.clear();
    socket.sendPresenceUpdate('unavailable').catch(() => {});
  }

  // Baileys announces the device as available on most changes of its credentials.
  socket.ev.on('creds.update', () => {
    if (!online && isPaired(socket.authState.creds)) goOffline();
  });

  return async function showActivity(chat: Address, activity: Activity): Promise<void> {
    const jid = jidOf(chat);
    if (activity !== 'gone') {
      const wasOnline = online?.refresh();
      online ??= setTimeout(goOffline, PRESENCE_SECONDS.viewing * SECOND).unref();
      if (!wasOnline) await socket.sendPresenceUpdate('available');
      if (!subscribed.has(jid)) await socket.presenceSubscribe(jid);
      subscribed.add(jid);
    }
    if (activity === 'typing' || activity === 'recording') {
      writingIn.add(jid);
      await socket.sendPresenceUpdate(activity === 'typing' ? 'composing' : activity, jid);
    } else if (writingIn.delete(jid)) {
      await socket.sendPresenceUpdate('paused', jid);
    }
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { config, PermanentSendError, type Address, type OutboundMessage } from '@balcao/core';
import { isJidGroup, isPnUser, proto, type BinaryNode } from '@whiskeysockets/baileys';
import { jidOf } from './addresses.ts';
import type { Link } from './link.ts';
import { asWaMessage, chatOf, outgoingContent } from './outgoingContent.ts';

const MAY_NOT_START_CHATS = 463;
const UPLOAD_TIME_LIMIT = 10 * 60_000;

/** Resolves once the ratchet's step is stored and WhatsApp has acknowledged the message. */
export async function sendAcknowledged(link: Link, to: Address, outbound: OutboundMessage): Promise<Buffer> {
  const { socket } = link;
  const { channelId, quoted } = outbound;
  if (!to.number && !to.lid && !to.group) throw new PermanentSendError('ERR_WAPP_NEEDS_NUMBER');
  const jid = await link.whileOpen(bestJid(link, outbound.change ? chatOf(outbound.message, to) : to));
  const options = {
    messageId: channelId,
    quoted: quoted && asWaMessage(quoted, jid),
    mediaUploadTimeoutMs: UPLOAD_TIME_LIMIT,
  };

  // Listen first: a good ack raises no event, and may come before sendMessage returns.
  const answer = Promise.withResolvers<BinaryNode>();
  const waiting = new AbortController();
  socket.ws.on(`TAG:${channelId}`, answer.resolve);
  try {
    const ephemeralExpiration = await timerOf(link, jid, outbound);
    const content = await outgoingContent(outbound, jid);
    const sent = await link.whileOpen(socket.sendMessage(jid, content, { ...options, ephemeralExpiration }));
    const patience = sleep(config().WHATSAPP_ACK_TIMEOUT_MS, undefined, waiting);
    const ack = await link.whileOpen(Promise.race([answer.promise, patience]));
    if (!sent || !ack) throw new Error('WhatsApp did not acknowledge the message');
    assertAccepted(ack);
    return Buffer.from(proto.WebMessageInfo.encode(sent).finish());
  } catch (error) {
    throw isFinal(error) ? new PermanentSendError('ERR_SENDING_WAPP_MSG') : error;
  } finally {
    socket.ws.off(`TAG:${channelId}`, answer.resolve);
    waiting.abort();
  }
}

/** WhatsApp is reported to refuse at a number what it accepts at the same person's LID. */
async function bestJid({ socket }: Link, to: Address): Promise<string> {
  const jid = jidOf(to);
  return (isPnUser(jid) && (await socket.signalRepository.lidMapping.getLIDForPN(jid))) || jid;
}

/** In a chat whose messages disappear, one that does not is shown with a warning about an old version. */
async function timerOf(
  link: Link,
  jid: string,
  { change, timer }: OutboundMessage,
): Promise<number | undefined> {
  if (change) return undefined;
  return isJidGroup(jid)
    ? (await link.whileOpen(link.groups.metadataOf(jid))).ephemeralDuration
    : (timer ?? 0);
}

/** A query on the way was refused, as for a group that the number has left. */
const isFinal = (error: unknown) => [403, 404].includes(Number((error as { data?: unknown }).data));

function assertAccepted({ attrs }: BinaryNode): void {
  const code = Number(attrs.error ?? 0);
  if (code >= 500) throw new Error(`WhatsApp failed with ${code}`);
  if (code !== 0)
    throw new PermanentSendError(
      code === MAY_NOT_START_CHATS ? 'ERR_WAPP_CANNOT_START_CHAT' : 'ERR_SENDING_WAPP_MSG',
    );
}

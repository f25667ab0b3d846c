import { config, type Address, type OutgoingMessage } from '@balcao/core';
import { jidDecode, proto, type BinaryNode } from '@whiskeysockets/baileys';
import { Refusal } from '../channel.ts';
import { jidOf } from './addresses.ts';
import type { Link } from './link.ts';

const MAY_NOT_START_CHATS = 463;

/** Resolves once the ratchet's step is stored and WhatsApp has acknowledged the message. */
export async function sendAcknowledged(
  link: Link,
  to: Address,
  { channelId, body }: OutgoingMessage,
): Promise<Buffer> {
  const { socket } = link;
  // Listen first: a good ack raises no event, and may come before sendMessage returns.
  const answer = socket
    .waitForMessage<BinaryNode>(channelId, config().WHATSAPP_ACK_TIMEOUT_MS)
    .catch(() => undefined);
  // Without linkPreview: null, Baileys fetches the links in the text.
  const sending = socket.sendMessage(jidOf(to), { text: body, linkPreview: null }, { messageId: channelId });
  const [sent, ack] = await link.whileOpen(Promise.all([sending, answer]));
  if (!sent || !ack) throw new Error('WhatsApp did not acknowledge the message');

  const code = Number(ack.attrs.error ?? 0);
  if (code >= 500) throw new Error(`WhatsApp failed with ${code}`);
  if (code !== 0)
    throw new Refusal(code === MAY_NOT_START_CHATS ? 'ERR_WAPP_CANNOT_START_CHAT' : 'ERR_SENDING_WAPP_MSG');
  return Buffer.from(proto.WebMessageInfo.encode(sent).finish());
}

export async function checkNumber(link: Link, number: string): Promise<string | null> {
  const accounts = await link.whileOpen(link.socket.onWhatsApp(number));
  // No list at all is a query that timed out, not a number that is unknown.
  if (!accounts) throw new Error('WhatsApp did not answer whether the number exists');
  return jidDecode(accounts.find(({ exists }) => exists)?.jid)?.user ?? null;
}

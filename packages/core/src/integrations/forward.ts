import type { Question, Responder } from '../bots/index.ts';
import type { Message } from '../messages/index.ts';
import { OutsideRefusal, outsideFetch } from '../outgoing/index.ts';
import { config, SECOND, slot } from '../runtime/index.ts';
import { integrationAsked } from './integrationService.ts';

/** A message's content as Baileys gives it. The worker fills this, since only it knows the channels. */
export const baileysContentOf = slot<(message: Message) => unknown>('reader of raw messages');

/** For n8n and webhooks. The answer's body is ignored: a flow replies through the sending API. */
export const forwarder: Responder = {
  isRepeatable: false,
  async answer(question) {
    const { urlN8N } = await integrationAsked(question, 'n8n', 'webhook');
    for (const { message } of question.heard) {
      if (!message) continue;
      const { ok, status } = await outsideFetch({ timeLimit: config().INTEGRATION_TIMEOUT_MS })(urlN8N, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(payloadOf(question, message)),
        // Following one would turn the POST into a GET, and lose the message.
        redirect: 'manual',
        signal: question.signal,
      });
      if (!ok) throw new OutsideRefusal(new URL(urlN8N).host, { status, body: undefined });
    }
    return { replies: [] };
  },
};

/** Flows cut the number out of `remoteJid`, so it holds the number even where WhatsApp used its own id. */
function payloadOf({ customer: { name, number, address } }: Question, message: Message) {
  const ownId = address?.lid ?? address?.userId;
  const remoteJid = !number && ownId ? `${ownId}@lid` : `${number}@s.whatsapp.net`;
  return {
    key: { remoteJid, fromMe: false, id: message.channelId },
    messageTimestamp: Math.floor(message.sentAt.getTime() / SECOND),
    pushName: name,
    broadcast: false,
    message: baileysContentOf()(message),
    ticketId: message.ticketId,
  };
}

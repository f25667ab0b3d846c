import { adapterOf, Connection } from '../../channels/connections/index.ts';
import type { Message } from '../../inbox/messages/index.ts';
import { addressOfTicket } from '../../inbox/tickets/index.ts';
import { ExternalRefusal, guardedFetch } from '../../infra/http/index.ts';
import { config, SECOND } from '../../infra/runtime/index.ts';
import { isAwayFromWhatsApp, type Question, type Responder } from '../bots/index.ts';
import { asBaileysContent } from './baileysContent.ts';
import { integrationAsked } from './integrationService.ts';

/** For n8n and webhooks. The answer's body is ignored: a flow replies through the sending API. */
export const forwarder: Responder = {
  isRepeatable: false,
  async answer(question) {
    const { urlN8N } = await integrationAsked(question, 'n8n', 'webhook');
    // That API writes only to numbers.
    if (await isAwayFromWhatsApp(question)) return { replies: [], ending: { handOver: {} } };
    for (const { message } of question.heard) {
      if (!message) continue;
      const { ok, status } = await guardedFetch({ timeLimit: config().INTEGRATION_TIMEOUT_MS })(urlN8N, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(await payloadOf(question, message)),
        // Following one would turn the POST into a GET, and lose the message.
        redirect: 'manual',
        signal: question.signal,
      });
      if (!ok) throw new ExternalRefusal(new URL(urlN8N).host, { status, body: undefined });
    }
    return { replies: [] };
  },
};

/** Flows cut the number out of `remoteJid`, so it holds the number even where WhatsApp used its own id. */
async function payloadOf({ customer: { name, number } }: Question, message: Message) {
  const address = number ? null : await addressOfTicket(message.ticketId);
  const ownId = address?.lid ?? address?.userId;
  const remoteJid = ownId ? `${ownId}@lid` : `${number}@s.whatsapp.net`;
  return {
    key: { remoteJid, fromMe: false, id: message.channelId },
    messageTimestamp: Math.floor(message.sentAt.getTime() / SECOND),
    pushName: name,
    broadcast: false,
    message: await contentOf(message),
    ticketId: message.ticketId,
  };
}

async function contentOf(message: Message): Promise<object> {
  const connection = message.connectionId === null ? null : await Connection.findByPk(message.connectionId);
  return (
    (connection && adapterOf(connection.channel).integrationContentOf?.(message)) ?? asBaileysContent(message)
  );
}

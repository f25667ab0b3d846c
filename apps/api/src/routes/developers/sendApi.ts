import { chosenConnection, type api } from '@balcao/contracts';
import {
  isKey,
  parseInput,
  readMessageStatus,
  sendExternalMessage,
  sendToRecipient,
  startFlowFor,
} from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const external: Handlers<typeof api.external> = {
  async send({ actor, body, files, headers: { 'Idempotency-Key': key } }) {
    const sent = await (isKey(actor)
      ? sendToRecipient(
          actor,
          { ...body, whatsappId: parseInput(chosenConnection, body).whatsappId },
          files,
          key,
        )
      : sendExternalMessage(actor, body, files, key));
    return { ...sent, mensagem: sent.status === 'sent' ? 'Mensagem enviada' : 'Mensagem na fila de envio' };
  },
  sendToContact: ({ actor, body, files, headers }) =>
    sendToRecipient(actor, body, files, headers['Idempotency-Key']),
  startFlow: ({ actor, params, body }) => startFlowFor(actor, params.id, body),
  status: ({ actor, params, language }) => readMessageStatus(actor, params.id, language),
};

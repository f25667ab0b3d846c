import { setTimeout as sleep } from 'node:timers/promises';
import { Ack, type ExternalMessage } from '@balcao/contracts';
import type { ConnectionActor } from '../access/index.ts';
import { connectionService } from '../connections/index.ts';
import { confirmNumber, findContactByAddress, readPhoneNumber, recogniseContact } from '../contacts/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { Message, sendText } from '../messages/index.ts';
import { readSettings } from '../settings/index.ts';
import { ticketForOutbound } from '../tickets/index.ts';

/** Milliseconds between looks at a message on its way: about five seconds in all. */
const PAUSES = [25, 25, 50, 100, 200, 400, 700, 1000, 1000, 1500];

/** Stores the message, then waits a little for WhatsApp, so that the caller usually learns how it went. */
export async function sendExternalMessage(
  actor: ConnectionActor,
  { number: written, body }: ExternalMessage,
) {
  const { connectionId } = actor;
  const { defaultCountryCode } = await readSettings(actor);
  const number = readPhoneNumber(written, { defaultCountryCode, assume: 'international' });
  if (!number) throw new AppError('ERR_MALFORMED_NUMBER', { field: 'number' });

  const isOnline = (await connectionService.find(actor, connectionId)).status === 'CONNECTED';
  const mayCheck = isOnline && !(await findContactByAddress(actor, { number }))?.address;
  const confirmed = mayCheck ? await confirmNumber(actor, number) : undefined;
  const { id } = await transaction(async () => {
    const sighting = {
      address: { number: confirmed ?? number },
      typedNumber: number,
      isConfirmed: confirmed !== undefined,
      connectionId,
    };
    const ticket = await ticketForOutbound(actor, await recogniseContact(actor, sighting), connectionId);
    return sendText(actor, ticket, 'api', body);
  });

  return isOnline && (await isAcknowledgedSoon(id))
    ? { mensagem: 'Mensagem enviada', id, status: 'sent' as const }
    : { mensagem: 'Mensagem na fila de envio', id, status: 'pending' as const };
}

async function isAcknowledgedSoon(id: number): Promise<boolean> {
  for (const pause of PAUSES) {
    await sleep(pause);
    // The message is stored: a fault in looking at it must not make the caller send it again.
    const message = await Message.findByPk(id, { attributes: ['ack', 'failure'] }).catch(() => null);
    if (message?.failure) throw new AppError(message.failure);
    if (message && message.ack >= Ack.sent) return true;
  }
  return false;
}

import { setTimeout as sleep } from 'node:timers/promises';
import { Ack, type ExternalMessage } from '@balcao/contracts';
import type { ConnectionActor } from '../access/index.ts';
import { abilitiesOf } from '../channels/index.ts';
import { connectionService } from '../connections/index.ts';
import { confirmNumber, findContactByAddress, readPhoneNumber, recogniseContact } from '../contacts/index.ts';
import { transaction } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import type { StoredFile } from '../files/index.ts';
import { Message, sendParts } from '../messages/index.ts';
import { readSettings } from '../settings/index.ts';
import { resolveTicket, ticketForOutbound } from '../tickets/index.ts';
import { idempotency } from './idempotency.ts';

/** Milliseconds between looks at a message on its way: about five seconds in all. */
const PAUSES = [25, 25, 50, 100, 200, 400, 700, 1000, 1000, 1500];

/** Stores the message, then waits a little for WhatsApp, so that the caller usually learns how it went. */
export async function sendExternalMessage(
  actor: ConnectionActor,
  { number: written, body, template, closeTicket = false }: ExternalMessage,
  files: StoredFile[],
  key?: string,
) {
  const { connectionId } = actor;
  const number = await readRecipient(actor, written);
  const once = idempotency(actor, key, [
    number,
    body ?? '',
    closeTicket,
    files.map(({ name, size }) => [name, size]),
    ...(template ? [template] : []),
  ]);
  const connection = await connectionService.find(actor, connectionId);
  const isOnline = connection.status === 'CONNECTED';

  async function store(): Promise<number[]> {
    const mayCheck =
      isOnline &&
      abilitiesOf[connection.channel].directory &&
      !(await findContactByAddress(actor, { number }))?.address;
    const confirmed = mayCheck ? await confirmNumber(actor, number) : undefined;
    const sighting = {
      address: { number: confirmed ?? number },
      typedNumber: number,
      isConfirmed: confirmed !== undefined,
      connectionId,
    };
    return transaction(async () => {
      const contact = await recogniseContact(actor, sighting);
      const earlier = await once?.recall();
      if (earlier) return earlier;
      const ticket = await ticketForOutbound(actor, contact, connectionId);
      const ids = (await sendParts(actor, ticket, 'api', { body: body ?? '', template }, files)).map(
        ({ id }) => id,
      );
      if (closeTicket) await resolveTicket(actor, ticket);
      await once?.remember(ids);
      return ids;
    });
  }

  const ids = (await once?.recall()) ?? (await store());
  const status = (await areAcknowledged(ids, isOnline ? PAUSES : [0])) ? 'sent' : 'pending';
  const mensagem = status === 'sent' ? 'Mensagem enviada' : 'Mensagem na fila de envio';
  return { mensagem, id: Math.max(...ids), ids, status } as const;
}

async function readRecipient(actor: ConnectionActor, written: string): Promise<string> {
  const { defaultCountryCode } = await readSettings(actor);
  // Flows that answer a WhatsApp payload often pass its address on as it is.
  const digits = written.replace(/@(s\.whatsapp\.net|c\.us)$/, '');
  const number = readPhoneNumber(digits, { defaultCountryCode, assume: 'international' });
  if (!number) throw new AppError('ERR_MALFORMED_NUMBER', { field: 'number' });
  return number;
}

async function areAcknowledged(ids: number[], pauses: number[]): Promise<boolean> {
  for (const pause of pauses) {
    await sleep(pause);
    // They are stored: a fault in looking at them must not make the caller send them again.
    const messages = await Message.findAll({ where: { id: ids }, attributes: ['ack', 'failure'] }).catch(
      () => [],
    );
    const failure = messages.find(({ ack }) => ack === Ack.failed)?.failure;
    if (failure) throw new AppError(failure, { details: { ids } });
    if (messages.length > 0 && messages.every(({ ack }) => ack >= Ack.sent)) return true;
  }
  return false;
}

import type { ExternalMessage } from '@balcao/contracts';
import type { ConnectionActor } from '../access/index.ts';
import { abilitiesOf, type ChannelName } from '../channels/index.ts';
import { aliasesOf, confirmNumber, readPhoneNumber, recogniseContact } from '../contacts/index.ts';
import { frequent, queryOne, sharedTransaction, sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import type { StoredFile } from '../files/index.ts';
import { sendParts } from '../messages/index.ts';
import { SECOND } from '../runtime/index.ts';
import { readSettings } from '../settings/index.ts';
import { resolveTicket, ticketForOutbound } from '../tickets/index.ts';
import { areAcknowledged } from './acknowledgements.ts';
import { idempotency } from './idempotency.ts';

/** How long a caller is kept waiting for WhatsApp's answer. */
const PATIENCE = 5 * SECOND;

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
  const { isOnline, channel, isConfirmed } = await readWay(actor, number);

  async function store(): Promise<number[]> {
    const mayCheck = isOnline && abilitiesOf[channel].directory && !isConfirmed;
    const confirmed = mayCheck ? await confirmNumber(actor, number) : undefined;
    const sighting = {
      address: { number: confirmed ?? number },
      typedNumber: number,
      isConfirmed: confirmed !== undefined,
      connectionId,
    };
    return sharedTransaction(`send ${connectionId}`, number, async () => {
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
  const status = (await areAcknowledged(ids, isOnline ? PATIENCE : 0)) ? 'sent' : 'pending';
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

/** How the connection stands, and whether WhatsApp has ever vouched for the number. */
const readWay = ({ companyId, connectionId }: ConnectionActor, number: string) =>
  queryOne<{ isOnline: boolean; channel: ChannelName; isConfirmed: boolean }>(
    frequent(sql`
      SELECT status = 'CONNECTED' AS is_online, channel, EXISTS (
        SELECT FROM contact_aliases JOIN contacts ON contacts.id = contact_id
        WHERE contact_aliases.company_id = ${companyId} AND alias = ${aliasesOf({ number })[0]} AND address IS NOT NULL
      ) AS is_confirmed
      FROM connections WHERE id = ${connectionId}`),
  );

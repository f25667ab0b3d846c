import type { ChannelName, ExternalMessage } from '@balcao/contracts';
import { abilitiesOf } from '../../channels/connections/index.ts';
import { identitiesNamed, identityNamesOf } from '../../contacts/identities/index.ts';
import { confirmNumber, findOrCreateContact } from '../../contacts/records/index.ts';
import { sendParts } from '../../inbox/messages/index.ts';
import { resolveTicket, ticketForOutbound } from '../../inbox/tickets/index.ts';
import type { ConnectionActor } from '../../infra/access/index.ts';
import { batchedTransaction, prepared, queryOne, sql } from '../../infra/database/index.ts';
import { fingerprintsOf, type StoredFile } from '../../infra/files/index.ts';
import { idempotency } from '../idempotency/index.ts';
import { reportSent } from './acknowledgements.ts';
import { readRecipient } from './readRecipient.ts';

/** Stores the message, then waits a little for WhatsApp, so that the caller usually learns how it went. */
export async function sendExternalMessage(
  actor: ConnectionActor,
  { number: written, body, template, closeTicket = false }: ExternalMessage,
  files: StoredFile[],
  key?: string,
) {
  const { connectionId } = actor;
  const number = await readRecipient(actor, written);
  const once =
    key === undefined
      ? undefined
      : idempotency(actor, key, [
          number,
          body ?? '',
          closeTicket,
          fingerprintsOf(files),
          ...(template ? [template] : []),
        ]);
  const { isOnline, channel, isConfirmed } = await readWay(actor, number);

  async function store(): Promise<number[]> {
    const mayCheck = isOnline && abilitiesOf(channel).directory && !isConfirmed;
    const confirmed = mayCheck ? await confirmNumber(actor, number) : undefined;
    const observed = {
      address: { number: confirmed ?? number },
      typedNumber: number,
      isConfirmed: confirmed !== undefined,
      connectionId,
    };
    return batchedTransaction(`send ${connectionId}`, number, async () => {
      const contact = await findOrCreateContact(actor, observed);
      const earlier = (await once?.recall())?.messageIds;
      if (earlier) return earlier;
      const ticket = await ticketForOutbound(actor, contact, connectionId);
      const ids = (await sendParts(actor, ticket, 'api', { body: body ?? '', template }, files)).map(
        ({ id }) => id,
      );
      if (closeTicket) await resolveTicket(actor, ticket);
      await once?.rememberSent(ids);
      return ids;
    });
  }

  return reportSent((await once?.recall())?.messageIds ?? (await store()), isOnline);
}

/** How the connection stands, and whether WhatsApp has ever vouched for the number. */
const readWay = ({ companyId, connectionId }: ConnectionActor, number: string) =>
  queryOne<{ isOnline: boolean; channel: ChannelName; isConfirmed: boolean }>(
    prepared(sql`
      SELECT status = 'CONNECTED' AS is_online, channel, EXISTS (
        SELECT FROM identities WHERE is_primary AND address IS NOT NULL AND contact_id = (
          SELECT contact_id FROM identities WHERE ${identitiesNamed({ companyId }, identityNamesOf({ number }))})
      ) AS is_confirmed
      FROM connections WHERE id = ${connectionId}`),
  );

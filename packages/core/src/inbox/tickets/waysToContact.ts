import type { ChannelName } from '@balcao/contracts';
import { abilitiesOf, channelOf } from '../../channels/connections/index.ts';
import { findContact } from '../../contacts/records/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { connectionsReaching } from './reachContact.ts';
import { identityIdOn } from './ticketIdentity.ts';
import { visibleTo } from './ticketView.ts';

interface Way {
  whatsappId: number;
  channel: ChannelName;
  label: string | null;
  ticketUuid: string | null;
}

/** For an agent who chooses a connection: whom each would write to, and the ticket that is already there. */
export async function listWaysTo(actor: UserActor, contactId: number) {
  const contact = await findContact(actor, contactId);
  const whatsappIds = await connectionsReaching(actor, contactId);
  const rows = await query<Way>(sql`
    SELECT way.id AS whatsapp_id, channel,
      (SELECT label FROM identities
        WHERE contact_id = ${contactId} AND id = ${identityIdOn(sql`way.id`, sql`${contactId}::bigint`)}),
      (SELECT uuid FROM tickets
        WHERE contact_id = ${contactId} AND connection_id = way.id AND status <> 'closed' AND thread = '' AND ${visibleTo(actor)}
        LIMIT 1) AS ticket_uuid
    FROM connections AS way WHERE way.id = ANY(${whatsappIds}) ORDER BY way.id`);
  const ways = rows.map(({ channel, label, ...way }) => ({
    ...way,
    recipient: abilitiesOf(channel).numbers
      ? contact.number
      : (channelOf(channel).accountOf?.(contact)?.id ?? label ?? ''),
  }));
  return { whatsappIds, ways };
}

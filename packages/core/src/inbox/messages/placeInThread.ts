import { MOST_CC } from '@balcao/contracts';
import type { Account, IncomingMessage, Source } from '../../channels/transport/index.ts';
import { listIdentities } from '../../contacts/identities/index.ts';
import { lockContact } from '../../contacts/records/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { extensionPoint } from '../../infra/runtime/index.ts';
import type { Ticket } from '../tickets/index.ts';

export interface ThreadSender {
  source: Source;
  account: Account;
  name?: string;
}

/** Somebody has written on a channel with threads, and is about to be looked for among the contacts. */
export const beforeSenderIdentified = extensionPoint<ThreadSender>();

/** The contact whose thread a message joins, and the identity that it is with, which may be unverified. */
interface Customer {
  contactId: number;
  identityId: number;
}

interface Answered extends Customer {
  thread: string;
  /** That its ticket answers. */
  account: Account;
  fromMe: boolean;
  /** The sender was in copy. */
  isCopied: boolean;
}

/** A message as it stands in the thread that it answers: under that thread's key, and in its customer's chat. */
export async function placeInThread(
  source: Source,
  incoming: IncomingMessage,
): Promise<IncomingMessage & { joins?: Customer }> {
  const { thread, chat, authorName, content } = incoming;
  const sender = chat.account;
  if (!thread || !sender) return incoming;
  const answered = await findAnswered(source, sender, thread.answers ?? []);
  const standing = content.details?.mail?.sender;
  const joined = answered.find((message) => mayJoin(sender, standing, message));
  const customer = joined?.account ?? sender;
  const isGuest = customer.id !== sender.id;
  if (!joined || isGuest) await beforeSenderIdentified.run({ source, account: sender, name: authorName });

  const others = thread.cc && [sender.id, ...thread.cc].filter((id) => id !== customer.id);
  return {
    ...incoming,
    joins: joined,
    chat: { account: customer },
    thread: { ...thread, key: (joined ?? answered[0])?.thread ?? thread.key, cc: others?.slice(0, MOST_CC) },
    // A bot would take their words for the customer's.
    ...(isGuest && { author: chat, accountLabel: undefined, barsBots: true }),
  };
}

/** Nobody can guess the id of a message of ours, so answering one shows that it was received. */
function mayJoin(
  sender: Account,
  standing: string | undefined,
  { account, fromMe, isCopied }: Answered,
): boolean {
  if (account.id === sender.id && account.scope === sender.scope) return true;
  if (standing === 'failed') return false;
  return account.id === sender.id ? standing === 'verified' || fromMe : isCopied;
}

export async function lockCustomer(source: Source, { contactId, identityId }: Customer) {
  const contact = await lockContact(source, contactId);
  return { contact, identities: (await listIdentities(contactId)).filter(({ id }) => id === identityId) };
}

async function findAnswered({ connectionId }: Source, { id }: Account, ids: string[]): Promise<Answered[]> {
  if (ids.length === 0) return [];
  return query(sql`
    SELECT tickets.contact_id, identity_id, thread, address -> 'account' AS account, from_me, ${id} = ANY(cc) OR (details -> 'cc' ? ${id}) IS TRUE AS is_copied
    FROM messages JOIN tickets ON tickets.id = ticket_id AND tickets.connection_id = messages.connection_id
      JOIN identities ON (identities.contact_id, identities.id) = (tickets.contact_id, identity_id)
    WHERE messages.connection_id = ${connectionId} AND channel_id = ANY(${ids}) AND address ? 'account'
    ORDER BY array_position(${ids}::text[], channel_id)`);
}

/** What a ticket that this message opens starts with. */
export const openingOf = ({ thread, barsBots = false }: IncomingMessage) =>
  thread && { thread: thread.key, subject: thread.subject, cc: thread.cc ?? [], barsBots };

/** Replies go to all who got the latest message, as in a mail program. Takes a locked ticket. */
export async function followThread(
  ticket: Ticket,
  { thread, content, barsBots = false }: IncomingMessage,
): Promise<void> {
  if (!thread || content.details?.isAutoReply) return;
  await ticket.update(
    { subject: ticket.subject || thread.subject, cc: thread.cc ?? ticket.cc, barsBots },
    { silent: true },
  );
}

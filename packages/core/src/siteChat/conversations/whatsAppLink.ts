import { randomInt } from 'node:crypto';
import type { Language } from '@balcao/contracts';
import { areNumbers } from '../../channels/connections/index.ts';
import type { Source } from '../../channels/transport/index.ts';
import { listVerifiedIdentities } from '../../contacts/identities/index.ts';
import {
  Contact,
  findContactByAddress,
  mergeContacts,
  publishContact,
} from '../../contacts/records/index.ts';
import type { ArrivingMessage } from '../../inbox/messages/index.ts';
import { lockUnclosedTicket, resolveTicket, routeTicket, Ticket } from '../../inbox/tickets/index.ts';
import { systemOf } from '../../infra/access/index.ts';
import { lockRecords, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { fromNow, MINUTE, now } from '../../infra/runtime/index.ts';
import { accountOfVisitor, spendAsVisitor, whatsAppNumberOf, type Visitor } from '../visitors/index.ts';

const LIFE = 15 * MINUTE;
/** With no vowel, so that no code spells a word. */
const CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE = new RegExp(`\\bSITE-([${CHARACTERS}]{8})\\b`);

/** It says what sending it does, should somebody pass the link on to another. */
const OPENING = {
  pt: 'Olá! Sou eu quem está no chat do site agora, e quero continuar por aqui.',
  en: 'Hello! It is me in the site’s chat right now, and I would like to continue here.',
  es: '¡Hola! Soy yo quien está ahora en el chat del sitio, y quiero continuar por aquí.',
};

export async function whatsAppLinkFor(visitor: Visitor, language: Language): Promise<string> {
  const { connection } = visitor;
  await spendAsVisitor(visitor, 'messages');
  const number = await whatsAppNumberOf(connection);
  if (!number) throw new AppError('ERR_SITE_CHAT_OFF');
  const contact = await findContactByAddress(connection, { account: accountOfVisitor(visitor) });
  if (!contact) return `https://wa.me/${number}`;

  const code = Array.from({ length: 8 }, () => CHARACTERS[randomInt(CHARACTERS.length)]).join('');
  await query(sql`
    INSERT INTO visitor_codes VALUES (${connection.companyId}, ${contact.id}, ${code}, ${fromNow(LIFE)})
    ON CONFLICT (contact_id) DO UPDATE SET code = excluded.code, expires_at = excluded.expires_at`);
  return `https://wa.me/${number}?text=${encodeURIComponent(`${OPENING[language]} SITE-${code}`)}`;
}

/** Whoever sends the code from their WhatsApp is that visitor. It works once, and never joins two people's numbers. */
export async function joinByCode({ source, contact, content }: ArrivingMessage): Promise<undefined> {
  const code = CODE.exec(content.body)?.[1];
  if (!code || contact.isGroup || !(await areNumbers([source.connectionId]))) return;
  const [used] = await query<{ contactId: number }>(sql`
    DELETE FROM visitor_codes WHERE company_id = ${source.companyId} AND code = ${code} AND expires_at > ${now()} RETURNING contact_id`);
  const [visitor] =
    used && used.contactId !== contact.id ? await lockRecords(Contact, sql`id = ${used.contactId}`) : [];
  if (!visitor || visitor.number || visitor.isBlocked) return;
  const accounts = await listVerifiedIdentities(visitor.id);
  // Their other accounts would go on finding the sender's contact, so only an agent joins those.
  if (accounts.some(({ kind }) => kind !== 'siteChat')) return;
  // It was only typed, and stays among the identities as that.
  visitor.email = '';
  await mergeContacts(source, { kept: contact, absorbed: visitor });
  publishContact(contact);
  const identityIds = accounts.map(({ id }) => id);
  await bringConversation(source, contact.id, identityIds);
  // The link may have been passed on, so that browser must not go on as the sender.
  await query(sql`UPDATE identities SET is_verified = false, address = NULL WHERE id = ANY(${identityIds})`);
}

/**
 * The people who had it on the site go on with it. A bot starts again, since the code would be no answer to its question.
 * What does not move is resolved, since nothing more can be sent there.
 */
async function bringConversation(source: Source, contactId: number, identityIds: number[]): Promise<void> {
  const { connectionId } = source;
  const actor = systemOf(source);
  const isUnderWay = await lockUnclosedTicket({ contactId, connectionId });
  const onSite = await lockRecords(
    Ticket,
    sql`contact_id = ${contactId} AND status <> 'closed' AND identity_id = ANY(${identityIds}) ORDER BY last_message_at DESC`,
  );
  const moving = isUnderWay ? undefined : onSite.find(({ chatbot }) => !chatbot);
  for (const ticket of onSite)
    await (ticket === moving ? routeTicket(actor, ticket, { connectionId }) : resolveTicket(actor, ticket));
}

import { emailAddress } from '@balcao/contracts';
import type { Address } from '../../channels/transport/index.ts';
import { USER_PREFIX } from '../../siteChat/index.ts';
import type { Cells, Row } from '../moveIn/index.ts';
import { destinationOf, type Inbox, type Inboxes } from './inboxKinds.ts';

/** For a query on `contact_inboxes AS link` and `contacts`: all that `addressOfLink` reads. */
export const LINK = `json_build_object(
  'id', link.id, 'inbox_id', link.inbox_id, 'source_id', link.source_id, 'hmac_verified', to_json(link) -> 'hmac_verified',
  'identifier', contacts.identifier, 'phone_number', contacts.phone_number, 'email', contacts.email,
  'is_instagram', EXISTS (
    SELECT FROM conversations WHERE contact_inbox_id = link.id AND additional_attributes ->> 'type' = 'instagram_direct_message'))`;

export const linkWithId = (id: string): string =>
  `SELECT ${LINK} FROM contact_inboxes AS link JOIN contacts ON contacts.id = link.contact_id WHERE link.id = ${id}`;

const JID = /^([\d-]+)(?::\d+)?@(s\.whatsapp\.net|c\.us|g\.us|lid)$/;

export const phoneOf = (contact: Cells): string | undefined =>
  /^\+?([1-9]\d{7,14})$/.exec(contact.text('phone_number').trim())?.[1];

export const emailIn = (text: string): string | undefined => emailAddress.safeParse(text).data;

export const addressOfEmail = (id: string): Address => ({ account: { channel: 'email', scope: '', id } });

/** What a contact's record says of their WhatsApp. A bridge that knows only a hidden id writes that as the number too. */
export function whatsAppOf(contact: Cells): Address | undefined {
  const [, user, server] = JID.exec(contact.text('identifier')) ?? JID.exec(contact.text('source_id')) ?? [];
  const phone = phoneOf(contact);
  if (server === 'g.us') return { group: user };
  if (server === 'lid') return { lid: user, ...(phone && phone !== user && { number: phone }) };
  const number = user ?? phone;
  return number ? { number } : undefined;
}

/** Only whole forms: Chatwoot retires an id by adding to it. */
function whatsAppIn({ isBridge, type }: Inbox, link: Cells): Address | undefined {
  const id = link.text('source_id');
  if (isBridge || JID.test(id) || link.text('identifier') === `${id}@lid`) return whatsAppOf(link);
  if (/^[A-Z]{2}\.[\w.]+$/.test(id)) return { userId: id };
  const [, number] =
    (type === 'Channel::TwilioSms' ? /^whatsapp:\+(\d{8,15})$/ : /^(\d{8,15})$/).exec(id) ?? [];
  return number ? { number } : undefined;
}

/** Old versions put a message's id there, and a retired address has a digit before it. */
function emailOf(link: Cells): string | undefined {
  const id = link.text('source_id');
  return (/^(\d|email:)/.test(id) ? undefined : emailIn(id)) ?? emailIn(link.text('email'));
}

/** Whom the inbox's channel knew by one of `contact_inboxes`. */
export function addressOfLink(row: Row, inboxes: Inboxes, link: Cells): Address | undefined {
  const inbox = inboxes.get(link.count('inbox_id'));
  const destination = inbox && destinationOf(row, inboxes, inbox, link.flag('is_instagram'));
  if (!destination) return undefined;
  const { channel, connectionId } = destination;
  const account = (scope: string, id = link.text('source_id')) =>
    id ? { account: { channel, scope, id } } : undefined;

  switch (channel) {
    case 'baileys':
    case 'cloudApi':
      return whatsAppIn(inbox, link);
    case 'email':
      return account('', emailOf(link) ?? '');
    case 'instagram':
      return account(inbox.settings.text('instagram_id'));
    case 'messenger':
      return account(inbox.settings.text('page_id'));
    case 'telegram':
      return account('');
    case 'siteChat': {
      // Without the site's signature, anybody could have given that identifier.
      const user = link.flag('hmac_verified') && link.text('identifier');
      return account(String(connectionId), user ? USER_PREFIX + user : `imported-${link.text('id')}`);
    }
  }
}

import { getContentType, normalizeMessageContent, proto, toNumber } from '@whiskeysockets/baileys';
import type { Call } from '../calls.ts';
import { attachmentOf, openAttachment } from '../media/attachments.ts';
import { advanceStatus, contentOf, textOf, type Parties } from '../phones/history.ts';
import type { Addressing, StoredMessage } from '../state/records.ts';
import type { World } from '../state/world.ts';
import { newId, seconds } from '../wire/stanza.ts';
import { asWamid, changeCustomerStatus, customerStatusOf, userIdOf } from './accounts.ts';
import { keepMetaFile } from './files.ts';
import { notify } from './webhooks.ts';

// What Meta makes of the things that phones do.

/** A customer who has taken a username may hide their number. */
function contactOf(world: World, customer: string, addressing: Addressing = 'both') {
  return {
    profile: { name: world.phones.get(customer)?.name },
    wa_id: addressing === 'lid' ? undefined : customer,
    user_id: addressing === 'phone' ? undefined : userIdOf(world, customer),
  };
}

export async function relayMessage(world: World, message: StoredMessage) {
  const { id, customer, company, fromCustomer, addressing, sentAt } = message;
  const contact = contactOf(world, customer, addressing);
  const item = { id, timestamp: String(seconds(sentAt)), ...(await itemOf(world, message)) };
  if (!fromCustomer) {
    const echo = { from: company, to: contact.wa_id, to_user_id: contact.user_id, ...item };
    return notify(world, company, { message_echoes: [echo] }, 'smb_message_echoes');
  }
  advanceStatus(world, message, 'delivered');
  changeCustomerStatus(world, message, {
    wroteAt: Math.max(sentAt, customerStatusOf(world, message).wroteAt ?? 0),
  });
  notify(world, company, {
    contacts: [contact],
    messages: [{ from: contact.wa_id, from_user_id: contact.user_id, ...item }],
  });
}

export function relayCall(world: World, parties: Parties) {
  const id = `wacid.${newId()}`;
  const { customer, company } = parties;
  const call = {
    id,
    from: customer,
    to: company,
    event: 'connect',
    direction: 'USER_INITIATED',
    timestamp: String(seconds()),
  };
  changeCustomerStatus(world, parties, { wroteAt: Date.now() });
  notify(world, company, { contacts: [contactOf(world, customer)], calls: [call] }, 'calls');
  return { id };
}

export function relayStatus(
  world: World,
  message: Parties & Pick<StoredMessage, 'id' | 'mark'>,
  status: string,
  more = {},
) {
  const { id, customer, company, mark } = message;
  const about = { id, recipient_id: customer, biz_opaque_callback_data: mark };
  notify(world, company, { statuses: [{ ...about, status, timestamp: String(seconds()), ...more }] });
}

export function chooseMarketing(world: World, { from, to, wanted }: Call<'marketing'>) {
  const choice = {
    wa_id: from,
    category: 'marketing_messages',
    value: wanted ? 'resume' : 'stop',
    timestamp: seconds(),
  };
  changeCustomerStatus(world, { customer: from, company: to }, { refusesMarketing: !wanted });
  notify(world, to, { contacts: [contactOf(world, from)], user_preferences: [choice] }, 'user_preferences');
}

const typed = (type: string, content: unknown) => ({ type, [type]: content });

async function itemOf(world: World, message: StoredMessage) {
  const content = normalizeMessageContent(contentOf(message)) ?? {};
  const type = getContentType(content);
  const { contextInfo } = ((type && content[type]) || {}) as { contextInfo?: proto.IContextInfo };
  const { stanzaId, isForwarded, externalAdReply: ad } = contextInfo ?? {};
  return {
    ...(changeIn(content) ?? (await mediaIn(world, message, content)) ?? objectIn(content)),
    ...(stanzaId && { context: { id: asWamid(stanzaId), from: message.company } }),
    ...(isForwarded && { context: { forwarded: true } }),
    ...(ad && {
      referral: {
        source_type: 'ad',
        source_id: ad.sourceId || undefined,
        ctwa_clid: ad.ctwaClid || undefined,
        source_url: ad.sourceUrl,
        headline: ad.title,
        body: ad.body,
      },
    }),
  };
}

function changeIn({ reactionMessage: reaction, protocolMessage: change }: proto.IMessage) {
  const target = (reaction ?? change)?.key?.id;
  if (!target) return undefined;
  const id = asWamid(target);
  if (reaction) return typed('reaction', { message_id: id, emoji: reaction.text || undefined });
  return change?.type === proto.Message.ProtocolMessage.Type.REVOKE
    ? typed('revoke', { original_message_id: id })
    : typed('edit', {
        original_message_id: id,
        message: typed('text', { body: textOf(change?.editedMessage) }),
      });
}

async function mediaIn(world: World, { customer }: StoredMessage, content: proto.IMessage) {
  const attachment = attachmentOf(content);
  if (!attachment) return undefined;
  const file = await openAttachment(world, content);
  return typed(attachment.type, {
    id: keepMetaFile(world, { ...file, customer }),
    mime_type: file.mimetype,
    caption: textOf(content) || undefined,
    filename: content.documentMessage?.fileName || undefined,
    voice: attachment.type === 'audio' ? attachment.kind === 'voice' : undefined,
  });
}

function objectIn(content: proto.IMessage) {
  const {
    locationMessage: place,
    contactMessage,
    buttonsResponseMessage: button,
    listResponseMessage: row,
  } = content;
  const cards = contactMessage ? [contactMessage] : content.contactsArrayMessage?.contacts;
  const title = textOf(content);
  if (place) {
    const { degreesLatitude: latitude, degreesLongitude: longitude, name, address } = place;
    return typed('location', { latitude, longitude, name: name || undefined, address: address || undefined });
  }
  if (cards) {
    const phonesOf = (vcard: string) =>
      [...vcard.matchAll(/waid=(\d+)/g)].map(([, number]) => ({ wa_id: number }));
    return typed(
      'contacts',
      cards.map(({ displayName, vcard }) => ({
        name: { formatted_name: displayName },
        phones: phonesOf(vcard ?? ''),
      })),
    );
  }
  if (content.orderMessage) return typed('order', orderOf(content.orderMessage));
  if (button) return typed('interactive', typed('button_reply', { id: button.selectedButtonId, title }));
  if (row)
    return typed('interactive', typed('list_reply', { id: row.singleSelectReply?.selectedRowId, title }));
  return content.conversation || content.extendedTextMessage
    ? typed('text', { body: title })
    : {
        ...typed('unsupported', { type: kindOf(content) }),
        errors: [{ code: 131051, title: 'Message type unknown' }],
      };
}

/** As in `poll_creation`. */
const kindOf = (content: proto.IMessage) =>
  getContentType(content)
    ?.replace(/Message(V\d)?$/, '')
    .replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Meta lists a cart's items, which a phone's message only sums up. Here all are the same product. */
function orderOf({
  message,
  orderTitle,
  itemCount,
  totalAmount1000,
  totalCurrencyCode,
}: proto.Message.IOrderMessage) {
  const quantity = itemCount || 1;
  const item_price = toNumber(totalAmount1000) / 1000 / quantity;
  const item = { product_retailer_id: orderTitle, quantity, item_price, currency: totalCurrencyCode };
  return { catalog_id: '1', text: message || undefined, product_items: [item] };
}

import { randomBytes } from 'node:crypto';
import { proto } from '@whiskeysockets/baileys';
import { CallError } from '../CallError.ts';
import type { Content } from '../content.ts';
import { attach } from '../media/attachments.ts';
import type { World } from '../state/world.ts';
import { lidJid } from './directory.ts';
import { contentOf, messageBetween, type Parties } from './history.ts';

const WEEK_IN_SECONDS = 604_800;

/** The message that a phone would make of a call's fields. */
export async function compose(world: World, parties: Parties, content: Content): Promise<proto.IMessage> {
  const message = await bodyOf(world, parties, content, contextOf(world, parties, content));
  const { childOf } = content;
  const messageAssociation = childOf && {
    associationType: proto.MessageAssociation.AssociationType[childOf.as],
    parentMessageKey: { id: childOf.id, fromMe: true },
  };
  const messageContextInfo = {
    messageSecret: randomBytes(32),
    messageAssociation,
    ...message.messageContextInfo,
  };
  return { ...wrap(message, content), messageContextInfo };
}

function wrap(message: proto.IMessage, { wrapper, childOf }: Content): proto.IMessage {
  if (childOf) return { associatedChildMessage: { message } };
  if (wrapper === 'ephemeral') return { ephemeralMessage: { message } };
  return wrapper === 'viewOnce' ? { viewOnceMessageV2: { message } } : message;
}

async function bodyOf(
  world: World,
  parties: Parties,
  { text, message, media, links, location, contacts, poll, buttonReply, listReply }: Content,
  contextInfo?: proto.IContextInfo,
): Promise<proto.IMessage> {
  if (message) return fromJson(message);
  if (media && links) {
    const hydratedButtons = links.map(({ text: displayText, url }) => ({ urlButton: { displayText, url } }));
    const header = await attach(world, parties, media, {});
    const hydratedTemplate = { ...header, hydratedContentText: text, hydratedButtons };
    return { templateMessage: { hydratedTemplate, contextInfo } };
  }
  if (media) return attach(world, parties, media, { caption: text, contextInfo });
  if (location) {
    const { latitude: degreesLatitude, longitude: degreesLongitude, ...place } = location;
    return { locationMessage: { degreesLatitude, degreesLongitude, ...place, contextInfo } };
  }
  if (contacts) {
    const cards = contacts.map(toCard);
    if (cards.length === 1) return { contactMessage: { ...cards[0], contextInfo } };
    return {
      contactsArrayMessage: { displayName: `${cards.length} contacts`, contacts: cards, contextInfo },
    };
  }
  if (poll) {
    const options = poll.options.map((optionName) => ({ optionName }));
    return { pollCreationMessageV3: { name: poll.name, options, selectableOptionsCount: 1, contextInfo } };
  }
  if (buttonReply) {
    const selected = { selectedButtonId: buttonReply.id, selectedDisplayText: buttonReply.text };
    return { buttonsResponseMessage: { ...selected, contextInfo } };
  }
  if (listReply) {
    const singleSelectReply = { selectedRowId: listReply.id };
    return { listResponseMessage: { title: listReply.text, singleSelectReply, contextInfo } };
  }
  if (text === undefined) throw new CallError(400, 'text: Required, unless the call has other content');
  return contextInfo ? { extendedTextMessage: { text, contextInfo } } : { conversation: text };
}

function contextOf(world: World, parties: Parties, { quotes, ad, forwarded, viaLink, wrapper }: Content) {
  const quoted = quotes ? messageBetween(world, parties, quotes) : undefined;
  const context: proto.IContextInfo = {
    ...world.timers(parties.customer).get(parties.company),
    ...(quoted && {
      stanzaId: quoted.id,
      participant: lidJid(world, quoted.fromCustomer ? quoted.customer : quoted.company),
      quotedMessage: contentOf(quoted),
    }),
    ...(ad && { externalAdReply: { ...ad, sourceType: 'ad' } }),
    ...(viaLink && { entryPointConversionSource: 'click_to_chat_link' }),
    ...(forwarded && { isForwarded: true, forwardingScore: 1 }),
    ...(wrapper === 'ephemeral' && { expiration: WEEK_IN_SECONDS }),
  };
  return Object.keys(context).length > 0 ? context : undefined;
}

function toCard({ name, number }: { name: string; number: string }) {
  const escaped = name.replace(/[\\,;]/g, '\\$&').replace(/\r?\n/g, '\\n');
  const lines = ['VERSION:3.0', `FN:${escaped}`, `TEL;type=CELL;waid=${number}:+${number}`];
  return { displayName: name, vcard: ['BEGIN:VCARD', ...lines, 'END:VCARD'].join('\n') };
}

function fromJson(message: Record<string, unknown>) {
  const unknown = Object.keys(message).find((name) => !(name in proto.Message.prototype));
  if (unknown) throw new CallError(400, `message: WhatsApp has no field ${unknown}`);
  try {
    return proto.Message.fromObject(message);
  } catch (error) {
    throw new CallError(400, `message: ${(error as Error).message}`);
  }
}

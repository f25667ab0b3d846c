import { locationBody } from '@balcao/contracts';
import { contentOfCards, readCard, type MessageContent } from '@balcao/core';
import { toNumber, type proto } from '@whiskeysockets/baileys';
import { contentOfOrder, inLines, linkOf, asPrice, priceLine } from '../../contents.ts';
import type { FieldThatIs } from './fields.ts';
import { mediaIn } from './media.ts';
import { buttonsOf, templateIn } from './templates.ts';

type Reading = MessageContent | undefined;
type Shown = FieldThatIs<'shown'>;
type Reader<Field extends Shown> = (
  part: NonNullable<proto.IMessage[Field]>,
  message: proto.IMessage,
) => Reading;
type Count = proto.Message.IOrderMessage['totalAmount1000'];

const text = (body?: string | null): Reading => (body ? { mediaType: 'chat', body } : undefined);

const choice = (body?: string | null): Reading =>
  body ? { mediaType: 'chat', body, details: { isChoice: true } } : undefined;

const media = (_: unknown, message: proto.IMessage) => mediaIn(message);

const READERS: { [Field in Shown]: Reader<Field> } = {
  conversation: text,
  extendedTextMessage: (part) => text(part.text),
  statusQuestionAnswerMessage: (part) => text(part.text),
  questionResponseMessage: (part) => text(part.text),
  richResponseMessage: ({ submessages }) =>
    text(inLines(...(submessages ?? []).map((each) => each.messageText))),
  imageMessage: media,
  videoMessage: media,
  ptvMessage: media,
  audioMessage: media,
  stickerMessage: media,
  documentMessage: media,
  locationMessage: place,
  liveLocationMessage: place,
  contactMessage: (card) => contentOfCards([readCard(card)]),
  contactsArrayMessage: ({ contacts }) =>
    contacts?.length ? contentOfCards(contacts.map(readCard)) : undefined,
  pollCreationMessage: poll,
  pollCreationMessageV2: poll,
  pollCreationMessageV3: poll,
  pollCreationMessageV5: poll,
  pollResultSnapshotMessage: pollResult,
  pollResultSnapshotMessageV3: pollResult,
  orderMessage: order,
  productMessage: product,
  eventMessage: event,
  groupInviteMessage: ({ groupName, caption }) => invite('group', groupName, caption),
  newsletterAdminInviteMessage: ({ newsletterName, caption }) => invite('channel', newsletterName, caption),
  newsletterFollowerInviteMessageV2: ({ newsletterName, caption }) =>
    invite('channel', newsletterName, caption),
  templateMessage: template,
  highlyStructuredMessage: template,
  interactiveMessage: template,
  buttonsMessage: template,
  listMessage: template,
  templateButtonReplyMessage: (part) => choice(part.selectedDisplayText),
  buttonsResponseMessage: (part) => choice(part.selectedDisplayText),
  listResponseMessage: (part) => choice(part.title),
  interactiveResponseMessage: (part) => choice(part.body?.text),
};

/** Gives nothing for a part that holds nothing to show. */
export function read<Field extends Shown>(field: Field, message: proto.IMessage): Reading {
  const part = message[field];
  return part ? READERS[field](part, message) : undefined;
}

function place(spot: proto.Message.ILocationMessage): Reading {
  const [latitude, longitude] = [spot.degreesLatitude ?? 0, spot.degreesLongitude ?? 0];
  if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) return undefined;
  const location = {
    latitude,
    longitude,
    name: spot.name?.slice(0, 200) || undefined,
    address: spot.address?.slice(0, 500) || undefined,
  };
  return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
}

function poll({ name, options }: proto.Message.IPollCreationMessage): Reading {
  const names = options?.map(({ optionName }) => optionName ?? '') ?? [];
  return { mediaType: 'poll', body: name ?? '', details: { poll: { options: names } } };
}

function pollResult({ name, pollVotes }: proto.Message.IPollResultSnapshotMessage): Reading {
  const counts = (pollVotes ?? []).map(
    (each) => `- ${each.optionName ?? ''}: ${toNumber(each.optionVoteCount)}`,
  );
  return text(inLines(name, ...counts));
}

const priceOf = (thousandths: Count, currency?: string | null) =>
  asPrice(toNumber(thousandths) / 1000, currency);

function order(part: proto.Message.IOrderMessage): Reading {
  return contentOfOrder({
    note: part.message ?? '',
    itemCount: part.itemCount ?? 0,
    title: part.orderTitle || undefined,
    total: priceOf(part.totalAmount1000, part.totalCurrencyCode),
  });
}

/** A whole catalogue comes this way too. */
function product(
  { product: item, catalog, body }: proto.Message.IProductMessage,
  message: proto.IMessage,
): Reading {
  const { salePriceAmount1000: salePrice, priceAmount1000: usualPrice, currencyCode } = item ?? {};
  const shown = {
    note: body ?? '',
    title: (item ?? catalog)?.title ?? '',
    description: (item ?? catalog)?.description ?? '',
    code: item?.retailerId ?? '',
    price: priceOf(salePrice, currencyCode) ?? priceOf(usualPrice, currencyCode),
    url: linkOf(item?.url),
  };
  return {
    mediaType: 'product',
    body: inLines(shown.note, shown.title, priceLine(shown.price)),
    details: { ...mediaIn(message)?.details, product: shown },
  };
}

export function timeOf(count: Count): Date | undefined {
  const seconds = toNumber(count);
  return seconds > 0 && seconds < 2 ** 32 ? new Date(seconds * 1000) : undefined;
}

function event(part: proto.Message.IEventMessage): Reading {
  const shown = {
    note: part.description ?? '',
    name: part.name ?? '',
    startsAt: timeOf(part.startTime)?.toISOString(),
    endsAt: timeOf(part.endTime)?.toISOString(),
    place: [part.location?.name, part.location?.address].filter(Boolean).join(', '),
    url: linkOf(part.joinLink),
    isCancelled: Boolean(part.isCanceled),
  };
  return {
    mediaType: 'event',
    body: inLines(shown.name, shown.place, shown.note),
    details: { event: shown },
  };
}

function invite(to: 'group' | 'channel', name?: string | null, note?: string | null): Reading {
  const shown = { to, name: name ?? '', note: note ?? '' };
  return { mediaType: 'invite', body: inLines(name, note), details: { invite: shown } };
}

function template(_: unknown, message: proto.IMessage): Reading {
  const found = templateIn(message);
  if (!found) return undefined;
  const file = mediaIn(message);
  const body = inLines(...found.lines) || (file?.body ?? '');
  const buttons = buttonsOf(found);
  if (!file && !body && buttons.length === 0) return undefined;
  return {
    mediaType: file?.mediaType ?? 'chat',
    body,
    details: { ...file?.details, ...(buttons.length > 0 && { buttons }) },
  };
}

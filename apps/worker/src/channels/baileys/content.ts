import { locationBody, type MediaType, type MessageDetails } from '@balcao/contracts';
import { cleanFileName, contentOfCards, readCard, type Change, type MessageContent } from '@balcao/core';
import { getContentType, normalizeMessageContent, proto, toNumber } from '@whiskeysockets/baileys';
import { nameOfMedia, UNSUPPORTED } from '../contents.ts';

const { REVOKE, MESSAGE_EDIT } = proto.Message.ProtocolMessage.Type;

/** What devices only tell each other. An album's pictures follow as messages of their own. */
const HOUSEKEEPING = new Set([
  'protocolMessage',
  'reactionMessage',
  'albumMessage',
  'keepInChatMessage',
  'pinInChatMessage',
]);

/** The edit, deletion or reaction that a message is, if it is one. */
export function changeIn(
  wrapped: proto.IMessage | null | undefined,
): { targetId: string; change: Change } | undefined {
  const { protocolMessage, reactionMessage } = normalizeMessageContent(wrapped) ?? {};
  const targetId = (protocolMessage ?? reactionMessage)?.key?.id;
  if (!targetId) return undefined;
  if (reactionMessage)
    return { targetId, change: { kind: 'react', emoji: (reactionMessage.text ?? '').slice(0, 32) } };
  if (protocolMessage?.type === MESSAGE_EDIT) {
    return { targetId, change: { kind: 'edit', body: contentOf(protocolMessage.editedMessage)?.body ?? '' } };
  }
  return protocolMessage?.type === REVOKE ? { targetId, change: { kind: 'revoke' } } : undefined;
}

/** What a person would see of a message. Gives nothing for housekeeping. */
export function contentOf(wrapped: proto.IMessage | null | undefined): MessageContent | undefined {
  const message = normalizeMessageContent(wrapped) ?? {};
  const kind = getContentType(message);
  if (kind ? HOUSEKEEPING.has(kind) : message.senderKeyDistributionMessage) return undefined;

  const content = textIn(message) ?? mediaIn(message) ?? objectIn(message) ?? UNSUPPORTED;
  const context = contextOf(message);
  const details: MessageDetails = {
    ...content.details,
    ...(context?.isForwarded && { isForwarded: true }),
    ...(context?.externalAdReply && { ad: adOf(context.externalAdReply) }),
    ...(content.details?.media && isViewOnce(wrapped) && { isViewOnce: true }),
  };
  return { ...content, details };
}

export function contextOf(wrapped: proto.IMessage | null | undefined): proto.IContextInfo | undefined {
  const message = normalizeMessageContent(wrapped) ?? {};
  const kind = getContentType(message);
  return (
    (kind && (message[kind] as { contextInfo?: proto.IContextInfo } | undefined)?.contextInfo) ?? undefined
  );
}

function textIn(message: proto.IMessage): MessageContent | undefined {
  const choice =
    message.buttonsResponseMessage?.selectedDisplayText ||
    message.templateButtonReplyMessage?.selectedDisplayText ||
    message.listResponseMessage?.title ||
    message.interactiveResponseMessage?.body?.text;
  if (choice) return { mediaType: 'chat', body: choice, details: { isChoice: true } };
  // The last four come from other businesses. Their buttons are lost, but not their words.
  const text =
    message.conversation ||
    message.extendedTextMessage?.text ||
    message.buttonsMessage?.contentText ||
    message.listMessage?.description ||
    message.interactiveMessage?.body?.text ||
    message.templateMessage?.hydratedTemplate?.hydratedContentText;
  return text ? { mediaType: 'chat', body: text } : undefined;
}

type MediaPart = proto.Message.IImageMessage &
  proto.Message.IAudioMessage &
  Pick<proto.Message.IDocumentMessage, 'fileName'>;

const MEDIA_KINDS = [
  ['imageMessage', 'image'],
  ['videoMessage', 'video'],
  ['ptvMessage', 'video'],
  ['audioMessage', 'audio'],
  ['stickerMessage', 'sticker'],
  ['documentMessage', 'application'],
] as const satisfies [keyof proto.IMessage, MediaType][];

export function mediaPartOf(wrapped: proto.IMessage | null | undefined) {
  const message = normalizeMessageContent(wrapped) ?? {};
  const [field, mediaType] = MEDIA_KINDS.find(([name]) => message[name]) ?? [];
  return field && mediaType && { part: message[field] as MediaPart, mediaType };
}

function mediaIn(message: proto.IMessage): MessageContent | undefined {
  const found = mediaPartOf(message);
  if (!found) return undefined;
  const { caption, fileName, fileLength, width, height, seconds, ptt } = found.part;
  const mimeType = found.part.mimetype?.split(';')[0] || 'application/octet-stream';
  const media = {
    name: cleanFileName(fileName || nameOfMedia(found.mediaType, mimeType)),
    mimeType,
    size: toNumber(fileLength),
    ...(width && height && { width, height }),
    ...(seconds && { seconds }),
    ...(ptt && { isVoiceNote: true }),
  };
  return { mediaType: found.mediaType, body: caption ?? '', details: { media } };
}

function objectIn(message: proto.IMessage): MessageContent | undefined {
  const spot: proto.Message.ILocationMessage | null | undefined =
    message.locationMessage ?? message.liveLocationMessage;
  const [latitude, longitude] = [spot?.degreesLatitude ?? 0, spot?.degreesLongitude ?? 0];
  if (spot && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180) {
    const location = {
      latitude,
      longitude,
      name: spot.name?.slice(0, 200) || undefined,
      address: spot.address?.slice(0, 500) || undefined,
    };
    return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  }

  const cards = (
    message.contactMessage ? [message.contactMessage] : (message.contactsArrayMessage?.contacts ?? [])
  ).map(readCard);
  if (cards.length > 0) return contentOfCards(cards);

  const poll = message.pollCreationMessage ?? message.pollCreationMessageV2 ?? message.pollCreationMessageV3;
  const options = poll?.options?.map(({ optionName }) => optionName ?? '') ?? [];
  return poll ? { mediaType: 'poll', body: poll.name ?? '', details: { poll: { options } } } : undefined;
}

const adOf = ({ sourceId, title, body, sourceUrl }: proto.ContextInfo.IExternalAdReplyInfo) => ({
  id: sourceId ?? '',
  title: title ?? '',
  text: body ?? '',
  url: sourceUrl?.startsWith('https://') ? sourceUrl : '',
});

function isViewOnce(wrapped: proto.IMessage | null | undefined): boolean {
  const { viewOnceMessage, viewOnceMessageV2, viewOnceMessageV2Extension } =
    wrapped?.ephemeralMessage?.message ?? wrapped ?? {};
  return Boolean(
    viewOnceMessage ?? viewOnceMessageV2 ?? viewOnceMessageV2Extension ?? mediaPartOf(wrapped)?.part.viewOnce,
  );
}

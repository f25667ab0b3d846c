import type { MessageDetails } from '@balcao/contracts';
import type { MessageContent } from '@balcao/core';
import { proto } from '@whiskeysockets/baileys';
import { unsupported } from '../../contents.ts';
import { is, unwrap, type Wrapped } from './fields.ts';
import { mediaPartOf } from './media.ts';
import { read } from './readers.ts';
import { templateIn } from './templates.ts';

const { AssociationType } = proto.MessageAssociation;

/** Another form of a picture or video that came as a message of its own. */
const COPIES = new Set([
  AssociationType.HD_IMAGE_DUAL_UPLOAD,
  AssociationType.HD_VIDEO_DUAL_UPLOAD,
  AssociationType.HEVC_VIDEO_DUAL_UPLOAD,
  AssociationType.MOTION_PHOTO,
]);

/** What a person would see of a message, if anything. */
export function contentOf(wrapped: Wrapped): MessageContent | undefined {
  const { message, field, layers } = unwrap(wrapped);
  if (is('ignored', field) || is('applied', field) || layers.some(isCopy)) return undefined;

  const content = (is('shown', field) && read(field, message)) || unsupported(field);
  const context = contextOf(message);
  const details: MessageDetails = {
    ...content.details,
    ...(context?.isForwarded && { isForwarded: true }),
    ...(context?.externalAdReply && { ad: adOf(context.externalAdReply) }),
    ...(context?.entryPointConversionSource === 'click_to_chat_link' && { isFromLink: true }),
    // Businesses wrap their templates so too, though those can be seen again.
    ...(content.details?.media &&
      !templateIn(message) &&
      isViewOnce(message, layers) && { isViewOnce: true }),
  };
  return { ...content, details };
}

export function contextOf(wrapped: Wrapped): proto.IContextInfo | undefined {
  const { message, field } = unwrap(wrapped);
  return (field && (message[field] as { contextInfo?: proto.IContextInfo }).contextInfo) ?? undefined;
}

/** The chat's timer as a message tells it. Only a text surely has one while the timer is on. */
export function timerOf(wrapped: Wrapped): number | undefined {
  const { field } = unwrap(wrapped);
  const isText = field === 'conversation' || field === 'extendedTextMessage';
  return contextOf(wrapped)?.expiration || (isText ? 0 : undefined);
}

function isCopy({ messageContextInfo }: proto.IMessage): boolean {
  const { associationType, parentMessageKey } = messageContextInfo?.messageAssociation ?? {};
  return Boolean(parentMessageKey?.id && associationType && COPIES.has(associationType));
}

const adOf = ({ sourceId, ctwaClid, title, body, sourceUrl }: proto.ContextInfo.IExternalAdReplyInfo) => ({
  id: sourceId ?? '',
  ...(ctwaClid && { clickId: ctwaClid }),
  title: title ?? '',
  text: body ?? '',
  url: sourceUrl?.startsWith('https://') ? sourceUrl : '',
});

const isViewOnce = (message: proto.IMessage, layers: proto.IMessage[]) =>
  Boolean(mediaPartOf(message)?.part.viewOnce) ||
  layers.some(
    (layer) => layer.viewOnceMessage ?? layer.viewOnceMessageV2 ?? layer.viewOnceMessageV2Extension,
  );

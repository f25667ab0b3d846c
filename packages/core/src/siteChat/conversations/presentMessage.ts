import { Ack, mapLinkOf, signatureOf, type visitorMessage } from '@balcao/contracts';
import type { z } from 'zod';
import type { MessageView } from '../../inbox/messages/index.ts';
import { signedPathTo } from '../../infra/files/index.ts';

export type ShownMessage = z.input<typeof visitorMessage>;

/** Only what the customer's own app would show on any other channel. */
export function presentToVisitor(message: MessageView): ShownMessage {
  const { id, channelId, fromMe, user, details, isDeleted, ack, createdAt: sentAt, revision } = message;
  const isSigned = user && message.body.startsWith(signatureOf(user));
  return {
    id,
    clientId: fromMe ? null : (channelId?.split(':')[2] ?? null),
    author: user && !isSigned ? (user.name.split(' ')[0] ?? null) : null,
    text: isDeleted ? '' : textOf(message),
    isChoice: details.isChoice ?? false,
    choices: isDeleted ? [] : (details.menu?.choices ?? []),
    file: isDeleted ? null : fileOf(message),
    isRead: !fromMe || ack >= Ack.read,
    isDeleted,
    sentAt,
    revision,
  };
}

function textOf({ body, details: { menu, location } }: MessageView): string {
  if (!location) return menu?.heading ?? body;
  return [location.name, location.address, mapLinkOf(location)].filter(Boolean).join('\n');
}

function fileOf({ mediaUrl, mediaFallbackUrl, details: { media } }: MessageView): ShownMessage['file'] {
  if (!media || !mediaUrl) return null;
  const { name, mimeType } = media;
  return mediaFallbackUrl
    ? { url: signedPathTo(mediaFallbackUrl), name, mimeType: 'audio/mpeg' }
    : { url: signedPathTo(mediaUrl), name, mimeType };
}

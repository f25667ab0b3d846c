import type { MediaType } from '@balcao/contracts';
import { PermanentSendError, type OutboundMessage } from '@balcao/core';
import type { Attachment } from './network.ts';

const TYPES: Partial<Record<MediaType, Attachment['type']>> = {
  image: 'image',
  sticker: 'image',
  video: 'video',
  audio: 'audio',
};

export function fileOf({ message: { mediaType, details }, openFile }: OutboundMessage) {
  if (!details.media || !openFile) throw new PermanentSendError('ERR_NO_FILE_FOUND');
  return { ...details.media, type: TYPES[mediaType] ?? 'file', open: openFile };
}

import type { MediaType } from '../messageContent/index.ts';
import { Ack, type Message } from './message.ts';

type Timed = Pick<Message, 'createdAt' | 'id'>;

export const inThreadOrder = (a: Timed, b: Timed): number =>
  Date.parse(a.createdAt) - Date.parse(b.createdAt) || a.id - b.id;

// What may be done with a message. The server enforces these; the message's menu reads them.

type Facts = Pick<Message, 'fromMe' | 'mediaType' | 'ack' | 'isDeleted' | 'details'> & {
  createdAt: string | Date;
};

const MINUTE = 60_000;
const minutesOld = ({ createdAt }: Facts, now: Date) =>
  (now.getTime() - new Date(createdAt).getTime()) / MINUTE;

/** Whether the customer's chat has it, or will: only then can it be quoted or reacted to. */
export const isOnWhatsApp = ({ ack, isDeleted, mediaType }: Facts): boolean =>
  ack !== Ack.failed && !isDeleted && mediaType !== 'call_log';

export const canEdit = (message: Facts, now: Date): boolean =>
  message.fromMe && message.mediaType === 'chat' && isOnWhatsApp(message) && minutesOld(message, now) <= 15;

export const canDelete = (message: Facts, now: Date): boolean =>
  message.fromMe && !message.isDeleted && (message.ack <= Ack.pending || minutesOld(message, now) <= 48 * 60);

const FORWARDED_WITHOUT_FILE: MediaType[] = ['chat', 'locationMessage', 'vcard'];

export const canForward = ({
  mediaType,
  mediaUrl,
  isDeleted,
  details,
}: Facts & Pick<Message, 'mediaUrl'>): boolean =>
  !isDeleted &&
  !details.isViewOnce &&
  mediaType !== 'product' &&
  (mediaUrl !== null || FORWARDED_WITHOUT_FILE.includes(mediaType));

/** Whether a message's failure says that its file cannot be fetched again. */
export const isMediaGone = (
  failure: string | null,
): failure is 'ERR_MEDIA_EXPIRED' | 'ERR_MEDIA_NOT_IMPORTED' =>
  failure === 'ERR_MEDIA_EXPIRED' || failure === 'ERR_MEDIA_NOT_IMPORTED';

import {
  Ack,
  locationBody,
  type MediaType,
  type Message,
  type Place,
  type QuotedMessage,
} from '@balcao/contracts';
import { createStore, randomId, type Store } from '../../../../client/index.ts';

export interface Reply {
  body?: string;
  quoted?: QuotedMessage | null;
  /** Those in copy, as the agent saw them. */
  cc?: string[];
  location?: Place;
  file?: File;
  asDocument?: boolean;
  /** A recording's length, which its file may not state. */
  seconds?: number;
}

/** A reply that the server has not stored yet. It has the shape of a message so as to be drawn like one. */
export interface Unsent extends Message {
  clientId: string;
  upload?: { file: File; progress: Store<number>; stop: AbortController };
  error?: Error;
  /** Files that share one go in one call. */
  batch?: string;
  cc?: string[];
}

export const isUnsent = (message: Message): message is Unsent => message.id === 0;

/** How a file is likely to be sent. The server decides, by its bytes. */
export function kindOfFile({ type }: File, asDocument = false): MediaType {
  if (asDocument) return 'application';
  if (/^image\/(jpeg|png|webp)$/.test(type)) return 'image';
  if (/^video\/(mp4|3gpp)$/.test(type)) return 'video';
  return type.startsWith('audio/') ? 'audio' : 'application';
}

export const uploadOf = (file: File): Pick<Unsent, 'mediaUrl' | 'upload'> => ({
  mediaUrl: URL.createObjectURL(file),
  upload: { file, progress: createStore(0), stop: new AbortController() },
});

let lastTypedAt = 0;

/** The order of replies is kept by their times, and several may be sent in one millisecond. */
const nextInstant = () => new Date((lastTypedAt = Math.max(Date.now(), lastTypedAt + 1))).toISOString();

function contentOf({ location, file, asDocument, seconds }: Reply): Partial<Unsent> {
  if (location) return { mediaType: 'locationMessage', body: locationBody(location), details: { location } };
  if (!file) return {};
  return {
    mediaType: kindOfFile(file, asDocument),
    details: { media: { name: file.name, mimeType: file.type, size: file.size, seconds } },
    ...uploadOf(file),
  };
}

export const unsentOf = (ticketId: number, user: Message['user'], reply: Reply): Unsent => ({
  id: 0,
  channelId: null,
  clientId: randomId(),
  ticketId,
  fromMe: true,
  origin: 'agent',
  contact: null,
  user,
  body: reply.body ?? '',
  mediaType: 'chat',
  details: {},
  mediaUrl: null,
  mediaFallbackUrl: null,
  quotedMsg: reply.quoted ?? null,
  reactions: [],
  votes: [],
  isEdited: false,
  isDeleted: false,
  ack: Ack.pending,
  failure: null,
  createdAt: nextInstant(),
  revision: 0,
  cc: reply.cc,
  ...contentOf(reply),
});

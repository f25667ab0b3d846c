/** What the calls answer. The phone page shares these, so they import nothing. */

export interface ReceivedMessage {
  id: string;
  from: string;
  text: string;
  sentAt: string;
  /** text, image, video, audio, voice, document, sticker, location, contact, contacts, poll… */
  kind: string;
  group?: string;
  media?: { url: string; mimetype: string; fileName?: string; ptt: boolean; seconds?: number };
  location?: { latitude: number; longitude: number; name?: string; address?: string };
  contacts?: { name: string; vcard: string }[];
  /** From an official number. Pressing one is a `buttonReply`, or a `listReply` if it is in a list. */
  buttons?: { id: string; text: string; url?: string; inList?: boolean }[];
  quotes?: string;
  /** In seconds. Without it, a phone warns of an old version in a chat whose messages disappear. */
  disappearsAfter?: number;
  forwarded: boolean;
  reactions: { from: string; emoji: string }[];
  edited: boolean;
  deleted: boolean;
}

export interface ChatMessage extends ReceivedMessage {
  fromMe: boolean;
  status: 'sent' | 'delivered' | 'read';
}

export interface LinkedNumber {
  number: string;
  online: boolean;
  official?: true;
}

export interface OfficialCredentials {
  number: string;
  phoneNumberId: string;
  businessAccountId: string;
  apiKey: string;
  appSecret: string;
  webhookUrl?: string;
}

export interface QrCodeOnDisplay {
  name: string;
  qr: string;
}

export interface TypingSeen {
  state: string;
  at: string;
}

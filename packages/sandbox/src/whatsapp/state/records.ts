import type { KeyPair, LTHashState } from '@whiskeysockets/baileys';
import type { ReceivedMessage } from '../views.ts';

/** Device 0 of a number: a customer's phone, or a company's own. */
export interface Phone {
  number: string;
  name?: string;
  identity: KeyPair;
  /** Signing is slow, so it waits until a device asks for the key. */
  signedPreKey: { keyId: number; keyPair: KeyPair };
  registrationId: number;
  lastPreKeyId: number;
  timesPaired: number;
}

export interface PublicPreKey {
  keyId: number;
  publicKey: Uint8Array;
}

/** What someone needs to start a Signal session. Keys are 32 bytes, without their type. */
export interface KeyBundle {
  registrationId: number;
  identityKey: Uint8Array;
  signedPreKey: PublicPreKey & { signature: Uint8Array };
  preKey?: PublicPreKey;
}

/** The client linked to a number. */
export interface Device {
  number: string;
  id: number;
  /** Unlike `id`, never used again. */
  noiseKey: string;
  keys: KeyBundle;
}

export interface Session {
  /** A libsignal record that holds this session alone. */
  record: Uint8Array;
  /** The device files its sessions under the phone's LID, which can change. */
  lid: string;
  /** The address from which the phone has written in it. */
  writesAs?: string;
  /** The message with which the phone started it. */
  openedBy?: string;
}

export type Addressing = 'both' | 'lid' | 'phone';

/** A message between a customer and a company, kept on the customer's phone. */
export interface StoredMessage {
  id: string;
  customer: string;
  company: string;
  fromCustomer: boolean;
  /** An encoded `proto.Message`. */
  content: Uint8Array;
  /** What a sealed change says. */
  opened?: Uint8Array;
  sentAt: number;
  status: 'sent' | 'delivered' | 'read';
  addressing?: Addressing;
  group?: string;
  /** A reaction, vote, edit or deletion, which shows only through the message that it changes. */
  amends?: boolean;
  /** Emoji by number. */
  reactions?: Record<string, string>;
  editedText?: string;
  deleted?: boolean;
  buttons?: ReceivedMessage['buttons'];
  /** What an official number asked to be given back in its statuses. */
  mark?: string;
}

/** A chat on a company's phone, from before it was linked. */
export interface PastChat {
  /** A number, or a group's address. */
  with: string;
  name?: string;
  /** In the phone's address book. */
  savedAs?: string;
  unread: number;
  disappearsAfter?: number;
  messages: StoredMessage[];
}

export interface UndecryptableMessage {
  message: StoredMessage;
  retryAsked: boolean;
}

export interface Group {
  id: string;
  subject: string;
  members: string[];
  /** After how many seconds its messages disappear. */
  timer?: number;
  createdAt: number;
}

export interface MediaFile {
  bytes: Uint8Array;
  /** The numbers whose faults apply to it. */
  parties?: string[];
}

export interface AddressBook {
  keyId: Uint8Array;
  keyData: Uint8Array;
  state: LTHashState;
  patches: Uint8Array[];
}

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import type { SocialChannel } from '@balcao/contracts';
import type { ReceivedMessage } from '../channels/index.ts';
import { prepareCollections } from '../whatsapp/state/collections.ts';
import type { Faults } from './calls.ts';

/** An Instagram account or a page, with an app of its own. */
export interface Account {
  channel: SocialChannel;
  id: string;
  name: string;
  appSecret: string;
  /** The newest is last. A renewal leaves the one before it working. */
  tokens: string[];
  webhookUrl?: string;
  subscribedFields: string[];
  faults: Faults;
}

export interface Customer {
  name?: string;
  wroteAt?: number;
  seenAt?: number;
}

/** One of the company's, as the customer has it. */
export interface Shown extends ReceivedMessage {
  tag?: string;
  quotes?: string;
  /** The comment that it answers. */
  commentId?: string;
  payloads?: string[];
}

export interface StoredFile {
  bytes: Uint8Array;
  mimetype: string;
}

export function openState(url: string, dataDir?: string) {
  if (dataDir) mkdirSync(dataDir, { recursive: true });
  const database = new DatabaseSync(dataDir ? join(dataDir, 'meta.sqlite') : ':memory:');
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  const collection = prepareCollections(database);

  return {
    url,
    accounts: collection<Account>('accounts'),
    files: collection<StoredFile>('files'),
    /** Who wrote each, until it has had its private reply. */
    comments: collection<{ from: string; at: number }>('comments'),
    /** The company's, by the id of the message. */
    reactions: collection<string>('reactions'),
    customers: ({ id }: Account) => collection<Customer>(`customers ${id}`),
    shownTo: (channel: SocialChannel, customer: string) => collection<Shown>(`shown ${channel} ${customer}`),
    /** Entries of webhooks that have yet to get a 200. */
    queue: ({ id }: Account) => collection<{ key: string; entry: object }>(`queue ${id}`),
    isOpen: () => database.isOpen,
    close: () => database.close(),
  };
}

export type State = ReturnType<typeof openState>;

import type { Template } from './templates.ts';

/** A Meta app with one business account, its token and its webhook. Several numbers may share one. */
export interface MetaAccount {
  businessAccountId: string;
  apiKey: string;
  appSecret: string;
  webhookUrl?: string;
  isSubscribed: boolean;
  dailyLimit: number;
  templates: Template[];
}

export interface OfficialNumber {
  number: string;
  phoneNumberId: string;
  businessAccountId: string;
}

/** What Meta remembers of one customer of one number. */
export interface CustomerStatus {
  wroteAt?: number;
  /** When a template last reached them outside the window. */
  reachedAt?: number;
  refusesMarketing?: boolean;
  /** By when the messages sent to them are paid for, at one every six seconds. */
  owedUntil?: number;
}

export interface MetaFile {
  bytes: Uint8Array;
  mimetype: string;
  customer?: string;
}

export interface QueuedChange {
  key: string;
  field: string;
  value: object;
}

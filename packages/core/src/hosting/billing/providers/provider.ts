import type { Payer } from '@balcao/contracts';
import { z } from 'zod';
import type { Config } from '../../../infra/runtime/index.ts';

export type ProviderName = NonNullable<Config['PAYMENT_PROVIDER']>;

export interface Order {
  /** Our name for the charge, chosen beforehand. */
  reference: string;
  value: string;
  description: string;
  dueDate: string;
  /** In seconds, where the provider takes one. An hour by default. */
  lifetime?: number;
  payer: Pick<Payer, 'billingName' | 'billingDocument'>;
}

/** The amounts that have arrived for a charge, and those that have gone back to the payer. */
export type Movements = Record<'received' | 'refunded', string[]>;

export interface Notice {
  hmac?: string;
  token?: string;
  body: unknown;
}

export interface Provider {
  needsDocument: boolean;
  /** Safe to repeat: one reference makes one charge. Without `expiresAt`, the code lasts an hour. */
  charge(order: Order): Promise<{ code: string; expiresAt?: Date }>;
  movementsOf(reference: string): Promise<Movements & { isKnown: boolean }>;
  /** Makes its code unpayable. Safe to repeat, and it leaves a paid one alone. */
  cancel(reference: string): Promise<void>;
  /** The secret that a notice shows, the one that it should, and the charges that it speaks of. */
  read(notice: Notice): { shown?: string; secret?: string; references: string[] };
}

export interface EfiAccount {
  pixKey: string;
  clientId: string;
  clientSecret: string;
  /** A .p12 file in base64. */
  certificate: string;
  /** Where Efí is asked to send notices. A key has one address, and another system's stays unless `takesOver`. */
  notices: { path: string; secret: string; takesOver: boolean };
}

export const pixCode = z.string().startsWith('000201').max(1000);

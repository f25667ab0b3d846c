import type { Payer } from '@balcao/contracts';
import { z } from 'zod';
import type { Config } from '../../runtime/index.ts';

export type ProviderName = NonNullable<Config['PAYMENT_PROVIDER']>;

export interface Order {
  /** Our name for the charge, chosen beforehand. */
  reference: string;
  value: string;
  description: string;
  dueDate: string;
  payer: Payer;
}

export interface Notice {
  hmac?: string;
  token?: string;
  body: unknown;
}

export interface Provider {
  needsDocument: boolean;
  /** Safe to repeat: one reference makes one charge. Without `expiresAt`, the code lasts an hour. */
  charge(order: Order): Promise<{ code: string; expiresAt?: Date }>;
  /** The amounts that have arrived for a charge. */
  received(reference: string): Promise<string[]>;
  /** The secret that a notice shows, the one that it should, and the charges that it speaks of. */
  read(notice: Notice): { shown?: string; secret?: string; references: string[] };
}

export const pixCode = z.string().startsWith('000201').max(1000);

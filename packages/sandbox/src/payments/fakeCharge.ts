import { centavosOf } from '@balcao/contracts';

export interface FakeCharge {
  provider: 'efi' | 'asaas';
  /** The client id or API key that made it. Absent for the platform's. */
  account?: string;
  pixKey?: string;
  isCancelled?: boolean;
  id: number;
  reference: string;
  description: string;
  value: string;
  code: string;
  dueDate?: string;
  paid?: string;
  refunds?: { value: string; isPending: boolean }[];
}

/** In centavos: what was paid, less the refunds, pending ones too. */
export const amountKept = ({ paid = '0', refunds = [] }: FakeCharge): number =>
  refunds.reduce((left, { value }) => left - centavosOf(value), centavosOf(paid));

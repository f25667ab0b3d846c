export interface FakeCharge {
  provider: 'efi' | 'asaas';
  id: number;
  reference: string;
  description: string;
  value: string;
  code: string;
  dueDate?: string;
  paid?: string;
}

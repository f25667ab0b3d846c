import { extensionPoint } from '../../infra/runtime/index.ts';
import { refuseWhileUsed, type Use } from './refuseIfUsed.ts';

export interface RecordRef {
  companyId: number;
  /** As its ids name it in the contracts. */
  kind: string;
  id: number;
}

/** For a feature whose settings may name a record of any kind. Every resource asks before it deletes. */
export const recordUses = extensionPoint<RecordRef, Use[]>();

export const refuseIfRecordUsed = async (record: RecordRef): Promise<void> =>
  refuseWhileUsed(...(await recordUses.run(record)).flat());

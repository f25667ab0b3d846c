import type { SequenceEnding, SequenceStep, SequenceStop, StoredFailure } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'sequences' })
export class Sequence extends CompanyRecord<Sequence> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.BOOLEAN) declare isOn: boolean;
  @Column(DataType.JSONB) declare steps: SequenceStep[];
  @Column(DataType.JSONB) declare stopsOn: SequenceStop[];
}

/** One contact's way through a sequence. It began when it was created. */
@Table({ tableName: 'sequence_runs' })
export class SequenceRun extends CompanyRecord<SequenceRun> {
  @Column(DataType.BIGINT) declare sequenceId: number;
  @Column(DataType.BIGINT) declare contactId: number;
  @Column(DataType.BIGINT) declare connectionId: number;
  /** Of the ticket that it was started in. */
  @Column(DataType.TEXT) declare thread: string;
  @Column(DataType.INTEGER) declare stepsDone: number;
  @Column(DataType.DATE) declare dueAt: Date | null;
  @Column(DataType.BOOLEAN) declare isHeld: boolean;
  @Column(DataType.TEXT) declare ending: SequenceEnding | null;
  @Column(DataType.JSONB) declare failure: StoredFailure | null;
  /** What it wrote to the customer. */
  @Column(DataType.JSONB) declare messageIds: number[];
}

import type { StepResult, TestEnding } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord, forChange } from '../../infra/database/index.ts';
import { fromNow, MINUTE } from '../../infra/runtime/index.ts';

/** How long a question may go unanswered before its test counts as forgotten. */
const PATIENCE = 15 * MINUTE;

export interface StepProgress extends StepResult {
  /** The conversation's last message when the step began. */
  afterId?: number;
  /** What the step sent. */
  messageId?: number;
}

@Table({ tableName: 'number_tests' })
export class NumberTestRun extends CompanyRecord<NumberTestRun> {
  @Column(DataType.BIGINT) declare connectionId: number;
  @Column(DataType.TEXT) declare code: string;
  @Column(DataType.BIGINT) declare ticketId: number | null;
  @Column(DataType.BIGINT) declare pictureId: number | null;
  @Column(DataType.BIGINT) declare voiceNoteId: number | null;
  @Column(DataType.JSONB) declare steps: StepProgress[];
  @Column(DataType.DATE) declare stepStartedAt: Date;
  @Column(DataType.TEXT) declare ending: TestEnding | null;
}

export const isForgotten = ({ stepStartedAt }: NumberTestRun): boolean => stepStartedAt <= fromNow(-PATIENCE);

export const lockUnendedTest = (connectionId: number): Promise<NumberTestRun | null> =>
  NumberTestRun.findOne({ where: { connectionId, ending: null }, ...forChange });

import type { Assignment, DaySchedule } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'queues' })
export class Queue extends CompanyRecord<Queue> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare color: string;
  @Column(DataType.INTEGER) declare orderQueue: number | null;
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.INTEGER) declare replyTarget: number | null;
  @Column(DataType.INTEGER) declare nextReplyTarget: number | null;
  @Column(DataType.INTEGER) declare resolutionTarget: number | null;
  @Column(DataType.BOOLEAN) declare reassignsWhenLate: boolean;
  @Column(DataType.DATE) declare targetsSetAt: Date;
  @Column(DataType.TEXT) declare greetingMessage: string;
  @Column(DataType.BIGINT) declare fileId: number | null;
  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
  @Column(DataType.TEXT) declare outOfHoursMessage: string;
  @Column(DataType.JSONB) declare schedules: DaySchedule[];
  @Column(DataType.BOOLEAN) declare autoStart: boolean;
  @Column(DataType.BOOLEAN) declare sendsBillCopy: boolean;
  @Column(DataType.BIGINT) declare promptId: number | null;
  @Column(DataType.BIGINT) declare integrationId: number | null;
  @Column(DataType.TEXT) declare assignment: Assignment;
  @Column(DataType.INTEGER) declare ticketsPerAgent: number | null;
  @Column(DataType.BOOLEAN) declare prefersLastAgent: boolean;
}

export const inMenuOrder = (queues: readonly Queue[]): Queue[] =>
  queues.toSorted(
    (a, b) => (a.orderQueue ?? Infinity) - (b.orderQueue ?? Infinity) || a.name.localeCompare(b.name),
  );

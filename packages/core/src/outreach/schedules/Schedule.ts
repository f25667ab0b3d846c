import type { ErrorCode, HoldReason, ScheduleStatus, TemplateChoice } from '@balcao/contracts';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { User } from '../../accounts/users/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'schedules' })
export class Schedule extends CompanyRecord<Schedule> {
  @Column(DataType.TEXT) declare body: string;
  /** With one, `body` only shows how it reads. */
  @Column(DataType.JSONB) declare template: TemplateChoice | null;
  @Column(DataType.DATE) declare sendAt: Date;
  @Column(DataType.DATE) declare sentAt: Date | null;
  @Column(DataType.TEXT) declare status: ScheduleStatus;
  @Column(DataType.TEXT) declare failure: ErrorCode | null;
  @Column(DataType.TEXT) declare heldFor: HoldReason | null;
  /** A message of the customer's after this cancels it. */
  @Column(DataType.DATE) declare cancelsSince: Date | null;
  @Column(DataType.BIGINT) declare contactId: number;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  /** Of the ticket that it was made in. */
  @Column(DataType.TEXT) declare thread: string;
  @Column(DataType.BIGINT) declare fileId: number | null;
  /** What it became when it fell due. From then on its status follows that message's. */
  @Column(DataType.BIGINT) declare messageId: number | null;

  @BelongsTo(() => Contact, 'contactId') declare contact: Contact;
  @BelongsTo(() => User, 'userId') declare user: User | null;
  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}

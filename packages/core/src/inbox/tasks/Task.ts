import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { User } from '../../accounts/users/index.ts';
import { Contact } from '../../contacts/records/index.ts';
import { CompanyRecord, sql } from '../../infra/database/index.ts';

@Table({ tableName: 'tasks' })
export class Task extends CompanyRecord<Task> {
  @Column(DataType.BIGINT) declare userId: number;
  @Column(DataType.BIGINT) declare authorId: number | null;
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.DATE) declare dueAt: Date | null;
  @Column(DataType.DATE) declare doneAt: Date | null;
  @Column(DataType.TEXT) declare clientId: string | null;

  @BelongsTo(() => User, 'userId') declare user: User;
  @BelongsTo(() => User, 'authorId') declare author: User | null;
  @BelongsTo(() => Contact, 'contactId') declare contact: Contact | null;
}

/** The others are their owner's own to-do list, which nobody else reads. */
export const IS_TEAMS_TASK = sql`(contact_id IS NOT NULL OR author_id IS DISTINCT FROM user_id)`;

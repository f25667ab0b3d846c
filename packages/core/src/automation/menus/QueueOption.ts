import type { Includeable } from 'sequelize';
import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'queue_options' })
export class QueueOption extends CompanyRecord<QueueOption> {
  @Column(DataType.BIGINT) declare queueId: number;
  @Column(DataType.BIGINT) declare parentId: number | null;
  @Column(DataType.TEXT) declare option: string;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare message: string;
  @Column(DataType.BIGINT) declare transferQueueId: number | null;
  @Column(DataType.BOOLEAN) declare endsBot: boolean;
  @Column(DataType.BIGINT) declare fileId: number | null;

  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}

/** In menu order. */
export const optionsOf = async (queueIds: number[], include?: Includeable[]): Promise<QueueOption[]> =>
  (await QueueOption.findAll({ where: { queueId: queueIds }, include })).toSorted(
    (a, b) => Number(a.option) - Number(b.option),
  );

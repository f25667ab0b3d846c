import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'queue_options' })
export class QueueOption extends CompanyRecord<QueueOption> {
  @Column(DataType.BIGINT) declare queueId: number;
  @Column(DataType.BIGINT) declare parentId: number | null;
  @Column(DataType.TEXT) declare option: string;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare message: string;
}

/** In menu order. */
export const optionsOf = async (queueIds: number[]): Promise<QueueOption[]> =>
  (await QueueOption.findAll({ where: { queueId: queueIds } })).toSorted(
    (a, b) => Number(a.option) - Number(b.option),
  );

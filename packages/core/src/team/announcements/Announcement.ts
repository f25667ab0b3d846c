import { BelongsTo, Column, DataType, Table } from 'sequelize-typescript';
import { DatedRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'announcements' })
export class Announcement extends DatedRecord<Announcement> {
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare text: string;
  @Column(DataType.SMALLINT) declare priority: number;
  @Column(DataType.BOOLEAN) declare status: boolean;
  @Column(DataType.BIGINT) declare fileId: number | null;

  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}

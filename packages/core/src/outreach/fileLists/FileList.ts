import { BelongsTo, Column, DataType, HasMany, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { StoredFile } from '../../infra/files/index.ts';

@Table({ tableName: 'file_list_options' })
export class FileListOption extends CompanyRecord<FileListOption> {
  @Column(DataType.BIGINT) declare fileListId: number;
  @Column(DataType.TEXT) declare name: string;
  /** Null until it is uploaded. */
  @Column(DataType.BIGINT) declare fileId: number | null;

  @BelongsTo(() => StoredFile, 'fileId') declare file: StoredFile | null;
}

@Table({ tableName: 'file_lists' })
export class FileList extends CompanyRecord<FileList> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare message: string;
  @Column(DataType.BIGINT) declare userId: number | null;

  /** In the order of their ids. */
  @HasMany(() => FileListOption, 'fileListId') declare options: FileListOption[];
}

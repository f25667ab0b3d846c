import type { KnowledgeSource, StoredFailure } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'knowledge_sources' })
export class Source extends CompanyRecord<Source> {
  @Column(DataType.TEXT) declare kind: KnowledgeSource['kind'];
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.TEXT) declare audience: KnowledgeSource['audience'];
  @Column(DataType.TEXT) declare status: KnowledgeSource['status'];
  @Column(DataType.JSONB) declare failure: StoredFailure | null;
  @Column(DataType.INTEGER) declare revision: number;
  @Column(DataType.TEXT) declare text: string;
  @Column(DataType.BIGINT) declare fileId: number | null;
  @Column(DataType.TEXT) declare fileName: string | null;
  @Column(DataType.TEXT) declare url: string | null;
  @Column(DataType.INTEGER) declare passageCount: number;
  @Column(DataType.INTEGER) declare pageCount: number;
  @Column(DataType.INTEGER) declare unreadPages: number;
  @Column(DataType.DATE) declare readAt: Date | null;
}

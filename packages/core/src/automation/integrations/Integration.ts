import type { Integration as IntegrationContract, IntegrationType } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'integrations' })
export class Integration extends CompanyRecord<Integration> {
  @Column(DataType.TEXT) declare type: IntegrationType;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare projectName: string;
  @Column(DataType.BLOB) declare sealedKey: Buffer | null;
  @Column(DataType.TEXT) declare serviceAccount: string;
  @Column(DataType.TEXT) declare language: IntegrationContract['language'];
  /** Of a webhook or a Typebot server too. */
  @Column({ type: DataType.TEXT, field: 'url' }) declare urlN8N: string;
  @Column(DataType.TEXT) declare typebotSlug: string;
  @Column(DataType.INTEGER) declare typebotExpires: number;
  @Column(DataType.INTEGER) declare typebotDelayMessage: number;
  @Column(DataType.TEXT) declare typebotKeywordFinish: string;
  @Column(DataType.TEXT) declare typebotKeywordRestart: string;
  @Column(DataType.TEXT) declare typebotUnknownMessage: string;
  @Column(DataType.TEXT) declare typebotRestartMessage: string;
}

import type { Webhook as WebhookContract, WebhookTopic } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'webhooks' })
export class Webhook extends CompanyRecord<Webhook> {
  @Column(DataType.TEXT) declare url: string;
  @Column(DataType.ARRAY(DataType.TEXT)) declare topics: WebhookTopic[];
  @Column(DataType.BOOLEAN) declare active: boolean;
  @Column(DataType.BLOB) declare sealedSecret: Buffer;
  @Column(DataType.BLOB) declare sealedFormerSecret: Buffer | null;
  @Column(DataType.DATE) declare formerSecretUntil: Date | null;
  @Column(DataType.DATE) declare failingSince: Date | null;
  @Column(DataType.TEXT) declare stoppedBecause: WebhookContract['stoppedBecause'];
}

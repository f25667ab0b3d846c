import type { Ack, ErrorCode } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

/** One recipient of one campaign. Its stage moves in the transaction that writes its messages, so each goes once. */
@Table({ tableName: 'campaign_shippings' })
export class CampaignRecipient extends CompanyRecord<CampaignRecipient> {
  @Column(DataType.BIGINT) declare campaignId: number;
  @Column(DataType.TEXT) declare person: string;
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare number: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.BIGINT) declare itemId: number | null;
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.TEXT) declare stage: 'waiting' | 'asked' | 'confirmed' | 'declined' | 'sent' | 'skipped';
  @Column(DataType.JSONB) declare messageIds: number[];
  @Column(DataType.SMALLINT) declare ack: Ack | null;
  @Column(DataType.TEXT) declare failure: ErrorCode | null;
  /** WhatsApp refused it before a restart. */
  @Column(DataType.BOOLEAN) declare isRetry: boolean;
  @Column(DataType.DATE) declare queuedAt: Date | null;
  @Column(DataType.DATE) declare confirmationRequestedAt: Date | null;
  @Column(DataType.DATE) declare confirmedAt: Date | null;
  @Column(DataType.DATE) declare deliveredAt: Date | null;
  @Column(DataType.DATE) declare repliedAt: Date | null;
  @Column(DataType.DATE) declare optedOutAt: Date | null;
}

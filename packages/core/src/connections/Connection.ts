import type { ConnectionStatus, DownReason } from '@balcao/contracts';
import { BelongsToMany, Column, DataType, Table } from 'sequelize-typescript';
import type { ChannelName } from '../channels/index.ts';
import { CompanyRecord } from '../database/index.ts';
import { Queue } from '../queues/index.ts';

@Table({ tableName: 'connections' })
export class Connection extends CompanyRecord<Connection> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare channel: ChannelName;
  @Column(DataType.TEXT) declare provider: string;
  @Column(DataType.TEXT) declare status: ConnectionStatus;
  @Column(DataType.TEXT) declare downReason: DownReason | null;
  /** Null while it is up, and once its admins have been told. */
  @Column(DataType.DATE) declare downSince: Date | null;
  @Column(DataType.TEXT) declare qrcode: string;
  @Column(DataType.TEXT) declare number: string | null;
  @Column(DataType.BOOLEAN) declare isDefault: boolean;
  @Column(DataType.TEXT) declare greetingMessage: string;
  @Column(DataType.TEXT) declare complationMessage: string;
  @Column(DataType.TEXT) declare outOfHoursMessage: string;
  @Column(DataType.TEXT) declare ratingMessage: string;
  @Column(DataType.TEXT) declare expiresInactiveMessage: string;
  @Column(DataType.INTEGER) declare expiresTicket: number;
  @Column(DataType.INTEGER) declare maxUseBotQueues: number;
  @Column(DataType.INTEGER) declare timeUseBotQueues: number;
  @Column(DataType.INTEGER) declare timeToTransfer: number;
  @Column(DataType.BIGINT) declare transferQueueId: number | null;
  @Column(DataType.BIGINT) declare promptId: number | null;
  @Column(DataType.BIGINT) declare integrationId: number | null;
  @Column(DataType.TEXT) declare phoneNumberId: string;
  @Column(DataType.TEXT) declare businessAccountId: string;
  @Column(DataType.BLOB) declare sealedApiKey: Buffer | null;
  @Column(DataType.BLOB) declare sealedAppSecret: Buffer | null;
  @Column(DataType.INTEGER) declare dailyLimit: number | null;
  @Column(DataType.BOOLEAN) declare hasHeardMeta: boolean;
  @Column(DataType.TEXT) declare tokenDigest: string | null;
  @Column(DataType.BLOB) declare sealedToken: Buffer | null;
  @Column(DataType.TEXT) declare formerTokenDigest: string | null;
  @Column(DataType.DATE) declare formerTokenUntil: Date | null;

  @BelongsToMany(() => Queue, {
    through: 'connection_queues',
    foreignKey: 'connectionId',
    otherKey: 'queueId',
    timestamps: false,
  })
  declare queues: Queue[];
}

import type { ChannelName, ConnectionStatus, DownReason, HistoryImport } from '@balcao/contracts';
import { BelongsToMany, Column, DataType, Table } from 'sequelize-typescript';
import { Queue } from '../../accounts/queues/index.ts';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'connections' })
export class Connection extends CompanyRecord<Connection> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.BIGINT) declare storeId: number | null;
  @Column(DataType.TEXT) declare channel: ChannelName;
  /** By channel. Each reads its own, and seals its secrets. */
  @Column(DataType.JSONB) declare settings: Partial<Record<ChannelName, object>>;
  @Column(DataType.TEXT) declare provider: string;
  @Column(DataType.TEXT) declare status: ConnectionStatus;
  @Column(DataType.TEXT) declare downReason: DownReason | null;
  /** Null while it is up, and once its admins have been told. */
  @Column(DataType.DATE) declare downSince: Date | null;
  @Column(DataType.DATE) declare suspendedUntil: Date | null;
  @Column(DataType.TEXT) declare qrcode: string;
  @Column(DataType.TEXT) declare number: string | null;
  @Column(DataType.TEXT) declare accountName: string | null;
  /** Who began the latest pairing. A `member` may only bring the same number back. */
  @Column(DataType.TEXT) declare pairingStartedBy: 'admin' | 'manager' | 'member';
  @Column(DataType.INTEGER) declare chosenHistoryDays: number | null;
  /** Worked out by the database, from the two above. */
  @Column(DataType.INTEGER) declare readonly historyDays: number;
  @Column(DataType.JSONB) declare history: HistoryImport | null;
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
  @Column(DataType.INTEGER) declare dailyLimit: number | null;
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

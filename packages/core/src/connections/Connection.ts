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
  @Column(DataType.TEXT) declare qrcode: string;
  @Column(DataType.TEXT) declare number: string | null;
  @Column(DataType.BOOLEAN) declare isDefault: boolean;
  @Column(DataType.TEXT) declare greetingMessage: string;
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

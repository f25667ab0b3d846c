import type { Language, Profile } from '@balcao/contracts';
import { BelongsTo, BelongsToMany, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { Queue } from '../queues/index.ts';
import { Role } from '../roles/index.ts';

@Table({ tableName: 'users' })
export class User extends CompanyRecord<User> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.TEXT) declare passwordHash: string;
  @Column(DataType.TEXT) declare profile: Profile;
  @Column(DataType.BIGINT) declare roleId: number | null;
  @Column(DataType.ARRAY(DataType.BIGINT)) declare storeIds: number[];
  @Column(DataType.BOOLEAN) declare super: boolean;
  @Column(DataType.BOOLEAN) declare hasTwoStep: boolean;
  @Column(DataType.BOOLEAN) declare active: boolean;
  @Column(DataType.BOOLEAN) declare isAway: boolean;
  @Column(DataType.BOOLEAN) declare allTicket: boolean;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.TEXT) declare language: Language | null;

  @BelongsTo(() => Role, 'roleId') declare role: Role | null;

  @BelongsToMany(() => Queue, {
    through: 'user_queues',
    foreignKey: 'userId',
    otherKey: 'queueId',
    timestamps: false,
  })
  declare queues: Queue[];
}

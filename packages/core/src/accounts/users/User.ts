import type { Language, Profile } from '@balcao/contracts';
import { BelongsToMany, Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';
import { Queue } from '../queues/index.ts';

@Table({ tableName: 'users' })
export class User extends CompanyRecord<User> {
  @Column(DataType.TEXT) declare name: string;
  @Column(DataType.TEXT) declare email: string;
  @Column(DataType.TEXT) declare passwordHash: string;
  @Column(DataType.TEXT) declare profile: Profile;
  @Column(DataType.BOOLEAN) declare super: boolean;
  @Column(DataType.BOOLEAN) declare hasTwoStep: boolean;
  @Column(DataType.BOOLEAN) declare active: boolean;
  @Column(DataType.BOOLEAN) declare isAway: boolean;
  @Column(DataType.BOOLEAN) declare allTicket: boolean;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.TEXT) declare language: Language | null;

  @BelongsToMany(() => Queue, {
    through: 'user_queues',
    foreignKey: 'userId',
    otherKey: 'queueId',
    timestamps: false,
  })
  declare queues: Queue[];
}

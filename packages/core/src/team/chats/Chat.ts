import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'chats' })
export class Chat extends CompanyRecord<Chat> {
  @Column(DataType.UUID) declare uuid: string;
  @Column(DataType.TEXT) declare title: string;
  @Column(DataType.BIGINT) declare ownerId: number | null;
  @Column(DataType.TEXT) declare lastMessage: string;
  @Column(DataType.INTEGER) declare revision: number;
}

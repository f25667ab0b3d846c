import type {
  Ack,
  ErrorCode,
  MediaType,
  Message as MessageContract,
  MessageDetails,
  QuotedMessage,
} from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../database/index.ts';

export type MessageOrigin = MessageContract['origin'];

export interface Reaction {
  /** Null for the company's. */
  contactId: number | null;
  fromMe: boolean;
  name: string;
  emoji: string;
  at: number;
}

@Table({ tableName: 'messages' })
export class Message extends CompanyRecord<Message> {
  @Column(DataType.BIGINT) declare ticketId: number;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.TEXT) declare channelId: string | null;
  @Column(DataType.TEXT) declare clientId: string | null;
  @Column(DataType.BOOLEAN) declare fromMe: boolean;
  @Column(DataType.TEXT) declare origin: MessageOrigin;
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.TEXT) declare body: string;
  @Column(DataType.TEXT) declare mediaType: MediaType;
  /** With `quote` when it answers a message that we do not have. */
  @Column(DataType.JSONB) declare details: MessageDetails & { quote?: QuotedMessage };
  @Column(DataType.JSONB) declare reactions: Reaction[];
  @Column(DataType.BIGINT) declare fileId: number | null;
  @Column(DataType.BIGINT) declare fallbackFileId: number | null;
  @Column(DataType.BIGINT) declare quotedId: number | null;
  @Column(DataType.DATE) declare editedAt: Date | null;
  @Column(DataType.BOOLEAN) declare isDeleted: boolean;
  @Column(DataType.SMALLINT) declare ack: Ack;
  @Column(DataType.TEXT) declare failure: ErrorCode | null;
  @Column(DataType.BLOB) declare raw: Buffer | null;
  @Column(DataType.DATE) declare sentAt: Date;
  @Column(DataType.INTEGER) declare revision: number;
}

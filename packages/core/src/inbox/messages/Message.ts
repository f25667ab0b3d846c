import type {
  Ack,
  ErrorCode,
  MediaType,
  Message as MessageContract,
  MessageDetails,
  QuotedMessage,
} from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

export type MessageOrigin = MessageContract['origin'];

export interface Reactor {
  /** Null for the company. */
  contactId: number | null;
  fromMe: boolean;
  name: string;
}

export interface Reaction extends Reactor {
  emoji: string;
  at: number;
}

export interface Vote extends Reactor {
  options: string[];
  at: number;
}

@Table({ tableName: 'messages' })
export class Message extends CompanyRecord<Message> {
  @Column(DataType.BIGINT) declare ticketId: number;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  @Column(DataType.TEXT) declare channelId: string | null;
  @Column(DataType.TEXT) declare clientId: string | null;
  @Column(DataType.TEXT) declare clientDigest: string | null;
  @Column(DataType.BOOLEAN) declare fromMe: boolean;
  @Column(DataType.TEXT) declare origin: MessageOrigin;
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.BIGINT) declare userId: number | null;
  @Column(DataType.JSONB) declare formerNames: object | null;
  @Column(DataType.TEXT) declare body: string;
  @Column(DataType.TEXT) declare mediaType: MediaType;
  /** With `quote` when it answers a message that we do not have. */
  @Column(DataType.JSONB) declare details: MessageDetails & { quote?: QuotedMessage };
  @Column(DataType.JSONB) declare reactions: Reaction[];
  @Column(DataType.JSONB) declare votes: Vote[];
  @Column(DataType.BIGINT) declare fileId: number | null;
  @Column(DataType.BIGINT) declare fallbackFileId: number | null;
  /** The contact whose words, or whose chat's, a forwarded copy holds. */
  @Column(DataType.BIGINT) declare forwardedFrom: number | null;
  @Column(DataType.BIGINT) declare quotedId: number | null;
  @Column(DataType.DATE) declare editedAt: Date | null;
  @Column(DataType.BOOLEAN) declare isDeleted: boolean;
  /** An interceptor has dealt with it, so no bot answers it. */
  @Column(DataType.BOOLEAN) declare isHandled: boolean;
  @Column(DataType.SMALLINT) declare ack: Ack;
  @Column(DataType.TEXT) declare failure: ErrorCode | null;
  @Column(DataType.BLOB) declare raw: Buffer | null;
  @Column(DataType.DATE) declare sentAt: Date;
  @Column(DataType.INTEGER) declare revision: number;
}

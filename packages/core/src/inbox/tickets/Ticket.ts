import type { MediaType, TicketStatus } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { CompanyRecord } from '../../infra/database/index.ts';

@Table({ tableName: 'tickets' })
export class Ticket extends CompanyRecord<Ticket> {
  @Column(DataType.UUID) declare uuid: string;
  @Column(DataType.TEXT) declare protocol: string;
  @Column(DataType.TEXT) declare status: TicketStatus;
  /**
   * An `outbound` ticket only holds messages that we sent, and a `history` one came from the phone at a pairing.
   * Reports and automation leave both out.
   */
  @Column(DataType.TEXT) declare origin: 'customer' | 'agent' | 'outbound' | 'campaign' | 'history';
  @Column(DataType.BIGINT) declare contactId: number;
  /** The contact's identity that it answers. Null for a contact that has none. */
  @Column(DataType.BIGINT) declare identityId: number | null;
  @Column(DataType.BIGINT) declare connectionId: number | null;
  /** Which of the contact's conversations on its connection it is. Empty on a channel that has no threads. */
  @Column(DataType.TEXT) declare thread: string;
  @Column(DataType.TEXT) declare subject: string;
  @Column(DataType.ARRAY(DataType.TEXT)) declare cc: string[];
  /** What came in last is for people alone, so no bot or rule writes in it. */
  @Column(DataType.BOOLEAN) declare barsBots: boolean;
  @Column(DataType.BIGINT) declare queueId: number | null;
  @Column(DataType.BIGINT) declare userId: number | null;
  /** The campaign that the customer was answering when it opened. */
  @Column(DataType.BIGINT) declare campaignId: number | null;
  @Column(DataType.BOOLEAN) declare chatbot: boolean;
  /** When its bot or its snooze last ended. Targets count from no earlier. */
  @Column(DataType.DATE) declare resumedAt: Date | null;
  @Column(DataType.BIGINT) declare promptId: number | null;
  @Column(DataType.BIGINT) declare integrationId: number | null;
  @Column(DataType.TEXT) declare lastMessage: string;
  @Column(DataType.TEXT) declare lastMessageType: MediaType;
  @Column(DataType.BOOLEAN) declare lastMessageFromMe: boolean;
  @Column(DataType.DATE) declare lastMessageAt: Date | null;
  @Column(DataType.INTEGER) declare unreadMessages: number;
  @Column(DataType.DATE) declare waitingSince: Date | null;
  @Column(DataType.BOOLEAN) declare isSnoozed: boolean;
  @Column(DataType.DATE) declare snoozedUntil: Date | null;
  @Column(DataType.DATE) declare closedAt: Date | null;
  @Column(DataType.INTEGER) declare revision: number;
}

import type { ChargeNews, ChargeStatus } from '@balcao/contracts';
import { Column, DataType, Table } from 'sequelize-typescript';
import { lockContact } from '../../contacts/records/index.ts';
import { lockTicket, lockUnclosedTicket, recordTicketEvent, Ticket } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { CompanyRecord, findOwned, forChange } from '../../infra/database/index.ts';
import { defineEvent } from '../../infra/events/index.ts';
import { publish, room } from '../../infra/realtime/index.ts';

/** What a company asks of its customer. It shares no row, job or account with what the install asks of a company. */
@Table({ tableName: 'customer_charges' })
export class CustomerCharge extends CompanyRecord<CustomerCharge> {
  @Column(DataType.BIGINT) declare accountId: number;
  @Column(DataType.BIGINT) declare contactId: number | null;
  @Column(DataType.BIGINT) declare ticketId: number | null;
  @Column(DataType.BIGINT) declare dealId: number;
  @Column(DataType.BIGINT) declare senderId: number | null;
  @Column(DataType.BIGINT) declare ruleRunId: number | null;
  /** Of a rule's charge: its picture and then its code. */
  @Column(DataType.JSONB) declare messageIds: number[];
  @Column(DataType.TEXT) declare clientId: string | null;
  /** Our name for it at the bank. */
  @Column(DataType.TEXT) declare reference: string;
  @Column(DataType.DECIMAL) declare value: string;
  @Column(DataType.TEXT) declare description: string;
  /** Empty until it has been sent. Until then it may have no deal, and nobody sees it. */
  @Column(DataType.TEXT) declare code: string;
  @Column(DataType.TEXT) declare status: ChargeStatus;
  @Column(DataType.DECIMAL) declare received: string;
  @Column(DataType.DECIMAL) declare refunded: string;
  @Column(DataType.BOOLEAN) declare isConfirmedByHand: boolean;
  @Column(DataType.BOOLEAN) declare hasWonDeal: boolean;
  /** False after a restore, since the old install may have sent it. */
  @Column(DataType.BOOLEAN) declare sendsReceipt: boolean;
  @Column(DataType.INTEGER) declare polls: number;
  @Column(DataType.DATE) declare paidAt: Date | null;
  @Column(DataType.DATE) declare expiresAt: Date;
}

const chargeEvent = (kind: 'created' | 'paid' | 'expired' | 'cancelled' | 'refunded') =>
  defineEvent(`charge.${kind}`, ({ id, dealId, contactId }: CustomerCharge) => ({
    chargeId: id,
    dealId,
    contactId,
  }));

export const chargeEvents = {
  created: chargeEvent('created'),
  paid: chargeEvent('paid'),
  expired: chargeEvent('expired'),
  cancelled: chargeEvent('cancelled'),
  refunded: chargeEvent('refunded'),
};

export const publishCharge = ({ id, companyId, contactId }: CustomerCharge): void =>
  publish(
    'charge',
    { companyId, rooms: [room.holders('charges.send')] },
    { action: 'update', chargeId: id, contactId },
  );

/** With its contact first, which is the order in which a customer's message takes its locks. */
export async function lockCharge(actor: Actor, id: number): Promise<CustomerCharge> {
  const charge = await findOwned(CustomerCharge, { companyId: actor.companyId, id }, 'ERR_NO_CHARGE_FOUND');
  if (charge.contactId) await lockContact(actor, charge.contactId);
  return charge.reload(forChange);
}

/** The customer's unresolved ticket on the charge's connection, or else the one that it was sent in. */
export async function lockTicketOf(charge: CustomerCharge): Promise<Ticket | null> {
  if (!charge.ticketId) return null;
  const ticket = await lockTicket(charge, charge.ticketId);
  const { status, contactId, connectionId, thread } = ticket;
  return (
    (status === 'closed' &&
      connectionId &&
      (await lockUnclosedTicket({ contactId, connectionId, thread }))) ||
    ticket
  );
}

export async function tellInThread(
  actor: Actor,
  charge: CustomerCharge,
  news: ChargeNews,
  amount = charge.value,
): Promise<void> {
  const ticket = await lockTicketOf(charge);
  if (ticket) await recordTicketEvent(actor, ticket, 'charge', `${news} ${amount}`);
}

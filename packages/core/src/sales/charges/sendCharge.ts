// A charge is stored, then made at the bank, then sent. Each step can be repeated, and only the last reaches the customer.
import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { isTaxId, todayIn, writeCharge, type ChargeDraft } from '@balcao/contracts';
import { renderSVG } from 'uqr';
import { readSettings } from '../../accounts/settings/index.ts';
import { finishFlowAction } from '../../automation/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { Contact, findContact } from '../../contacts/records/index.ts';
import { isBrCodeFor, writeBrCode } from '../../hosting/index.ts';
import { attachmentOf, sendMessage } from '../../inbox/messages/index.ts';
import { findVisibleTicket, lockVisibleTicket, Ticket, type Action } from '../../inbox/tickets/index.ts';
import { personIdOf, type Actor, type UserActor } from '../../infra/access/index.ts';
import { sql, transaction } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { currentOrigin } from '../../infra/events/index.ts';
import { StoredFile, storeFile } from '../../infra/files/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { DAY, fromNow, SECOND } from '../../infra/runtime/index.ts';
import { createDeal, lockOpenDeal, lockVisibleDeal } from '../deals/index.ts';
import {
  chargeEvents,
  CustomerCharge,
  lockCharge,
  lockTicketOf,
  publishCharge,
  tellInThread,
} from './CustomerCharge.ts';
import { bankOf, currentAccountOf, failingAs, PaymentAccount } from './paymentAccount.ts';
import { tieToRule } from './ruleCharges.ts';
import { scheduleWatch } from './watchCharges.ts';

const LIFETIME = DAY;

type Terms = Omit<ChargeDraft, 'ticketId'>;

/** What sending needs, and the charge does not keep. */
interface Details {
  payerDocument: string;
  isNewDeal: boolean;
}

async function documentOf(actor: Actor, contact: Contact): Promise<string> {
  const values = (await readFields(actor))
    .filter(({ type }) => type === 'taxId')
    .map(({ id }) => String(contact.fields[id] ?? ''));
  const [only = '', ...others] = values.filter(isTaxId);
  return others.length === 0 ? only : '';
}

export async function previewCharge(actor: UserActor, ticketId: number) {
  const { contactId } = await findVisibleTicket(actor, ticketId);
  return {
    contactId,
    provider: (await currentAccountOf(actor))?.provider ?? 'none',
    document: await documentOf(actor, await findContact(actor, contactId)),
    language: (await readSettings(actor)).botLanguage,
  } as const;
}

async function storeCharge(
  actor: Actor,
  ticket: Ticket,
  { value, description = '', dealId, document, clientId }: Terms,
) {
  const { companyId } = actor;
  const contact = await findContact(actor, ticket.contactId);
  if (dealId && (await lockVisibleDeal(actor, dealId)).contactId !== contact.id)
    throw new AppError('ERR_DEAL_OF_ANOTHER_CONTACT');
  const payerDocument = document || (await documentOf(actor, contact));
  const earlier = clientId && (await CustomerCharge.findOne({ where: { companyId, clientId } }));
  if (
    earlier &&
    (earlier.ticketId !== ticket.id || earlier.value !== value || earlier.description !== description)
  )
    throw new AppError('ERR_CLIENT_ID_REUSED');
  const details = { payerDocument, isNewDeal: dealId === null };
  if (earlier && earlier.code) return { charge: earlier, details };

  if (ticket.status === 'closed') throw new AppError('ERR_TICKET_CLOSED');
  if (contact.isGroup) throw new AppError('ERR_CHARGE_IN_GROUP');
  if (contact.isBlocked) throw new AppError('ERR_CONTACT_BLOCKED');
  const account = await currentAccountOf(actor);
  if (!account || account.provider === 'none') throw new AppError('ERR_PAYMENT_ACCOUNT_NOT_SET');
  if (account.provider === 'asaas' && !payerDocument)
    throw new AppError('ERR_CHARGE_NEEDS_DOCUMENT', { field: 'document' });
  const destination = { accountId: account.id, isConfirmedByHand: account.provider === 'key' };
  if (earlier) return { charge: await earlier.update(destination), details };
  const charge = await CustomerCharge.create({
    companyId,
    ...destination,
    contactId: contact.id,
    ticketId: ticket.id,
    dealId: dealId ?? undefined,
    senderId: personIdOf(actor),
    ruleRunId: currentOrigin().ruleRunId,
    clientId,
    reference: randomBytes(16).toString('hex'),
    value,
    description,
    expiresAt: fromNow(LIFETIME),
  });
  await scheduleWatch(charge);
  return { charge, details };
}

async function codeFor(charge: CustomerCharge, billingDocument: string): Promise<string> {
  const { reference, value, description } = charge;
  const account = await PaymentAccount.findByPk(charge.accountId, { rejectOnEmpty: true });
  const bank = bankOf(account);
  if (!bank)
    return writeBrCode({
      key: account.pixKey,
      name: account.name,
      city: account.city,
      value,
      txid: `COBRANCA${charge.id}`,
    });
  const { name: billingName } = await findContact(charge, charge.contactId ?? 0);
  const dueDate = todayIn((await readSettings(charge)).timeZone, charge.expiresAt);
  const { code } = await bank
    .charge({
      reference,
      value,
      description,
      dueDate,
      lifetime: LIFETIME / SECOND,
      payer: { billingName, billingDocument },
    })
    .catch(failingAs('ERR_CHARGE_PROVIDER_FAILED'));
  if (!isBrCodeFor(code, value)) throw new AppError('ERR_CHARGE_PROVIDER_FAILED', { values: { cause: '' } });
  return code;
}

async function storePicture(actor: Actor, code: string): Promise<StoredFile> {
  const { default: sharp } = await import('sharp');
  const png = await sharp(Buffer.from(renderSVG(code, { ecc: 'M', border: 4, pixelSize: 10 })))
    .png()
    .toBuffer();
  return storeFile(actor, Readable.from([png]), { name: 'pix.png', mimeType: 'image/png' });
}

const owing = (amount: string) =>
  sql`value - (SELECT coalesce(sum(amount), 0) FROM deal_payments WHERE deal_id = deals.id) = ${amount}`;

async function deliver(
  actor: Actor,
  stored: CustomerCharge,
  { payerDocument, isNewDeal }: Details,
): Promise<CustomerCharge> {
  if (stored.code) return stored;
  const code = await codeFor(stored, payerDocument);
  const picture = await storePicture(actor, code);
  return transaction(async () => {
    const charge = await lockCharge(actor, stored.id);
    if (charge.code) return charge;
    const ticket = await lockTicketOf(charge);
    if (!ticket || charge.status !== 'pending') throw new AppError('ERR_CHARGE_NOT_PENDING');
    const { contactId } = ticket;
    const { value, description } = charge;
    const alike = charge.dealId || isNewDeal ? undefined : await lockOpenDeal(actor, contactId, owing(value));
    const dealId =
      charge.dealId ?? (alike ?? (await createDeal(actor, { contactId, value, title: description }))).id;
    await charge.update({ code, dealId });
    const sender = actor.userId ? 'agent' : 'bot';
    const explained = await sendMessage(actor, ticket, sender, {
      ...attachmentOf(picture),
      body: writeCharge(charge, (await readSettings(actor)).botLanguage),
    });
    // Alone, so that it can be copied.
    const bare = await sendMessage(actor, ticket, sender, { mediaType: 'chat', body: code });
    await tieToRule(charge, [...explained, ...bare]);
    publishCharge(charge);
    await chargeEvents.created.emit(actor, charge);
    return charge;
  });
}

export async function sendCharge(
  actor: UserActor,
  { ticketId, ...terms }: ChargeDraft,
): Promise<CustomerCharge> {
  const { charge, details } = await transaction(async () =>
    storeCharge(actor, await lockVisibleTicket(actor, ticketId), terms),
  );
  return deliver(actor, charge, details);
}

export const sendChargeAction: Action<'charge.send'> = async (actor, ticket, terms) => {
  const { charge, details } = await storeCharge(actor, ticket, terms);
  await scheduleJob(actor, sendChargeLater, { chargeId: charge.id, details });
};

export const sendChargeLater = defineJob<{ chargeId: number; details: Details }>({
  kind: 'external',
  name: 'sendCharge',
  atOnce: 2,
  perCompany: 1,
  tries: 3,
  async run(actor, { chargeId, details }) {
    const charge = await CustomerCharge.findByPk(chargeId);
    if (!charge) return;
    await deliver(actor, charge, details);
    if (charge.ticketId) await finishFlowAction(charge.ticketId);
  },
  giveUp: (actor, { chargeId }) =>
    transaction(async () => {
      const charge = await lockCharge(actor, chargeId);
      await tellInThread(actor, charge, 'failed');
      if (charge.ticketId)
        await finishFlowAction(charge.ticketId, {
          code: 'ERR_CHARGE_PROVIDER_FAILED',
          values: { cause: '' },
        });
    }),
});

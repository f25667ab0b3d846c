import { Ack, filledVariants } from '@balcao/contracts';
import { Op } from 'sequelize';
import { Contact, findOrCreateContact } from '../../contacts/records/index.ts';
import { ticketForOutbound } from '../../inbox/tickets/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { forChange, type FieldsOf } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { ContactListItem } from '../contactLists/index.ts';
import type { Campaign } from './Campaign.ts';
import { CampaignRecipient } from './CampaignRecipient.ts';
import { campaignFillerOf, partsOf, sendCampaignParts, templatePartOf } from './compose.ts';
import { customerOf, isAtCap, textsOf } from './heldRecipients.ts';
import { hasOptedOut } from './optOuts.ts';
import type { SendingLimits } from './sendingLimits.ts';

/** Puts in the outbox what is next for one recipient: the confirmation or the message. False when they are skipped. */
export async function sendToRecipient(
  actor: Actor,
  campaign: Campaign,
  recipient: CampaignRecipient,
  limits: SendingLimits,
): Promise<boolean> {
  async function skip(why: FieldsOf<CampaignRecipient>) {
    await recipient.update({ stage: 'skipped', ...why });
    return false;
  }
  const connectionId = limits.connectionId as number;
  const contact = await lockRecipient(actor, campaign, recipient, connectionId);
  if (typeof contact === 'string') return skip({ failure: contact });
  // A reply may have come while we waited for the contact.
  const { stage } = recipient;
  if ((await recipient.reload()).stage !== stage) return false;

  recipient.contactId = contact.id;
  if (await hasOptedOut(contact, recipient.person)) return skip({ optedOutAt: now() });
  if (contact.isBlocked) return skip({ failure: 'ERR_CONTACT_BLOCKED' });
  if (await hasHadItAsAnother(recipient)) return recipient.destroy().then(() => false);

  if (stage === 'waiting' && (await isAtCap(recipient, limits.rules.weeklyCap)))
    return skip({ failure: 'ERR_CAMPAIGN_WEEKLY_CAP' });
  const customer = await customerOf(recipient, contact, campaign);
  // All of them, so that nobody is asked about an offer that could not then be written.
  const unfilled = await textsOf(campaign)
    .then((all) => all.map(campaignFillerOf(customer, limits.rules, '0')))
    .catch(codeOf);
  if (typeof unfilled === 'string') return skip({ failure: unfilled });

  const isAsking = campaign.confirmation && stage === 'waiting';
  const texts = filledVariants(campaign.texts, isAsking ? 'confirmationMessage' : 'message');
  const ticket = await ticketForOutbound(actor, contact, connectionId, { origin: 'campaign' });
  const variant = texts[Math.floor(Math.random() * texts.length)] ?? '';
  const fill = campaignFillerOf(customer, limits.rules, ticket.protocol);
  const parts = await (
    campaign.template && stage === 'waiting'
      ? templatePartOf(campaign, campaign.template, fill).then((part) => [part])
      : partsOf(isAsking ? {} : campaign, variant, fill)
  ).catch(codeOf);
  if (typeof parts === 'string') return skip({ failure: parts });
  if (parts.length === 0) return skip({ failure: 'ERR_CAMPAIGN_UNUSABLE_TEXT' });

  await recipient.update({
    contactId: contact.id,
    ...(isAsking ? { stage: 'asked', confirmationRequestedAt: now() } : { stage: 'sent' }),
    messageIds: await sendCampaignParts(actor, campaign, ticket, parts),
    ack: Ack.pending,
    failure: null,
    queuedAt: now(),
  });
  return true;
}

function codeOf(error: unknown) {
  if (error instanceof AppError) return error.code;
  throw error;
}

/** The outbox asks WhatsApp about a number that its list has not checked yet. */
async function lockRecipient(
  actor: Actor,
  campaign: Campaign,
  { contactId, itemId, number, name }: CampaignRecipient,
  connectionId: number,
) {
  if (contactId) return (await Contact.findByPk(contactId, forChange)) ?? 'ERR_NO_CONTACT_FOUND';

  const item = itemId ? await ContactListItem.findByPk(itemId) : null;
  if (item?.isWhatsappValid === false) return 'ERR_WAPP_INVALID_CONTACT';
  const isConfirmed = item?.isWhatsappValid === true && item.number === number;
  const origin = { kind: 'campaign', id: String(campaign.id), name: campaign.name } as const;
  return findOrCreateContact(actor, {
    address: { number },
    isConfirmed,
    name,
    origin,
    connectionId,
    isQuiet: true,
  });
}

/** Two numbers of a list may turn out to be one contact. If both were asked by then, a yes is still served once. */
async function hasHadItAsAnother({ id, campaignId, contactId, stage }: CampaignRecipient): Promise<boolean> {
  const had = stage === 'confirmed' ? { stage: 'sent' } : { queuedAt: { [Op.ne]: null } };
  return (
    (await CampaignRecipient.count({ where: { campaignId, contactId, id: { [Op.ne]: id }, ...had } })) > 0
  );
}

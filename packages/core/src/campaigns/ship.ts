import { Ack, filledVariants } from '@balcao/contracts';
import { Op } from 'sequelize';
import type { Actor } from '../access/index.ts';
import { ContactListItem } from '../contactLists/index.ts';
import { Contact, recogniseContact } from '../contacts/index.ts';
import { forChange, type FieldsOf } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { now } from '../runtime/index.ts';
import { ticketForOutbound } from '../tickets/index.ts';
import type { Campaign } from './Campaign.ts';
import { fillCampaignText, partsOf, sendCampaignParts, templatePartOf } from './compose.ts';
import type { Line } from './line.ts';
import { hasOptedOut } from './optOuts.ts';
import { Shipping } from './Shipping.ts';

/** Puts in the outbox what is next for one recipient: the confirmation or the message. False when they are skipped. */
export async function ship(
  actor: Actor,
  campaign: Campaign,
  shipping: Shipping,
  line: Line,
): Promise<boolean> {
  async function skip(why: FieldsOf<Shipping>) {
    await shipping.update({ stage: 'skipped', ...why });
    return false;
  }
  const connectionId = line.connectionId as number;
  const contact = await lockRecipient(actor, shipping, connectionId);
  if (typeof contact === 'string') return skip({ failure: contact });
  // A reply may have come while we waited for the contact.
  const { stage } = shipping;
  if ((await shipping.reload()).stage !== stage) return false;

  shipping.contactId = contact.id;
  if (await hasOptedOut(contact, shipping.person)) return skip({ optedOutAt: now() });
  if (contact.isBlocked) return skip({ failure: 'ERR_CONTACT_BLOCKED' });
  if (await hasHadItAsAnother(shipping)) return shipping.destroy().then(() => false);

  const isAsking = campaign.confirmation && stage === 'waiting';
  const texts = filledVariants(campaign.texts, isAsking ? 'confirmationMessage' : 'message');
  const ticket = await ticketForOutbound(actor, contact, connectionId, { origin: 'campaign' });
  const variant = texts[Math.floor(Math.random() * texts.length)] ?? '';
  const fill = (text: string) => fillCampaignText(text, shipping, line.rules, ticket.protocol);
  const parts = await (campaign.template && stage === 'waiting'
    ? templatePartOf(campaign, campaign.template, fill).then((part) => [part], codeOf)
    : partsOf(isAsking ? {} : campaign, variant, fill));
  if (typeof parts === 'string') return skip({ failure: parts });
  if (parts.length === 0) return skip({ failure: 'ERR_CAMPAIGN_UNUSABLE_TEXT' });

  await shipping.update({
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
  { contactId, itemId, number, name }: Shipping,
  connectionId: number,
) {
  if (contactId) return (await Contact.findByPk(contactId, forChange)) ?? 'ERR_NO_CONTACT_FOUND';

  const item = itemId ? await ContactListItem.findByPk(itemId) : null;
  if (item?.isWhatsappValid === false) return 'ERR_WAPP_INVALID_CONTACT';
  const isConfirmed = item?.isWhatsappValid === true && item.number === number;
  return recogniseContact(actor, { address: { number }, isConfirmed, name, connectionId, isQuiet: true });
}

/** Two numbers of a list may turn out to be one contact. If both were asked by then, a yes is still served once. */
async function hasHadItAsAnother({ id, campaignId, contactId, stage }: Shipping): Promise<boolean> {
  const had = stage === 'confirmed' ? { stage: 'sent' } : { queuedAt: { [Op.ne]: null } };
  return (await Shipping.count({ where: { campaignId, contactId, id: { [Op.ne]: id }, ...had } })) > 0;
}

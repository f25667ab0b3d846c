import { Ack } from '@balcao/contracts';
import {
  Campaign,
  CampaignRecipient,
  changeCampaignSettings,
  Contact,
  createCampaign,
  DAY,
  fromNow,
  type FieldsOf,
} from '@balcao/core';
import type { DemoCompany } from './company.ts';

const RECIPIENTS = 40;

/** A past campaign's report and a draft. None is scheduled, so the demo sends nothing by itself. */
export async function seedCampaigns({ companyId, connectionId, staff, tags }: DemoCompany): Promise<void> {
  await changeCampaignSettings(staff.admin, { variables: [{ key: 'loja', value: 'Duas Rodas Motos' }] });
  const { id: campaignId } = await createCampaign(staff.admin, {
    name: 'Revisão de férias',
    message1:
      'Oi, {nome}! Vai pegar a estrada? A revisão na {loja} está com 20% de desconto. Para não receber ofertas, responda SAIR.',
    whatsappId: connectionId,
    tagListId: tags['Cliente antigo'],
  });
  await createCampaign(staff.admin, {
    name: 'Feirão de sábado',
    confirmation: true,
    confirmationMessage1: 'Oi, {nome}! Posso te mandar as ofertas do feirão da {loja}? Responda SIM ou NÃO.',
    message1: 'Sábado, das 8h ao meio-dia: Trilha 160 com entrada zero. Te esperamos, {nome}!',
    message2: '{nome}, neste sábado a Trilha 160 sai com entrada zero na {loja}.',
    whatsappId: connectionId,
    tagListId: tags.Interessado,
  });

  const startedAt = fromNow(-6 * DAY);
  const timeOf = (place: number) => new Date(startedAt.getTime() + place * 28_000);
  const contacts = await Contact.findAll({
    where: { companyId, isGroup: false },
    order: ['id'],
    limit: RECIPIENTS,
  });
  await CampaignRecipient.bulkCreate(
    contacts.map(({ id, name, number, email }, place) => ({
      companyId,
      campaignId,
      person: `contact:${id}`,
      contactId: id,
      name,
      number,
      email,
      stage: 'sent' as const,
      queuedAt: timeOf(place),
      ...fateOf(place, timeOf(place)),
    })),
  );
  await Campaign.update(
    { status: 'FINALIZADA', scheduledAt: startedAt, startedAt, completedAt: timeOf(contacts.length) },
    { where: { id: campaignId } },
  );
}

function fateOf(place: number, deliveredAt: Date): FieldsOf<CampaignRecipient> {
  if (place % 17 === 3) return { ack: Ack.failed, failure: 'ERR_WAPP_INVALID_CONTACT' };
  if (place % 13 === 6) return { ack: Ack.sent, deliveredAt };
  if (place % 4 === 2) return { ack: Ack.delivered, deliveredAt };
  return { ack: Ack.read, deliveredAt, repliedAt: place % 5 === 0 ? deliveredAt : null };
}

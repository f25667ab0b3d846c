import { Ack, campaignSettings as chosen, campaignTextNames, type ErrorCode } from '@balcao/contracts';
import { query, sql } from '../../../infra/database/index.ts';
import { canonicalNumber } from '../../../infra/phoneNumbers/index.ts';
import { Campaign, changeCampaignSettings, freezeAudience } from '../../../outreach/index.ts';
import { Skip, type Mapping } from '../../moveIn/index.ts';
import { attachmentOf } from '../publicFolder.ts';

export const campaigns: Mapping = {
  table: 'Campaigns',
  into: 'campaigns',
  needs: ['id', 'name', 'status'],
  refers: { whatsappId: 'Whatsapps', contactListId: 'ContactLists', fileListId: 'Files' },
  lends: ['company_id', 'status'],
  async convert(row) {
    const status = ['INATIVA', 'FINALIZADA', 'CANCELADA'].find((name) => name === row.text('status'));
    if (!status) row.change('paused: it is cancelled until somebody restarts it');
    return {
      name: row.text('name'),
      status: status ?? 'CANCELADA',
      texts: Object.fromEntries(campaignTextNames.map((name) => [name, row.text(name)])),
      confirmation: row.flag('confirmation'),
      connection_id: row.idOf('whatsappId'),
      contact_list_id: row.idOf('contactListId'),
      file_list_id: row.idOf('fileListId'),
      file_id: await attachmentOf(row),
      scheduled_at: row.instant('scheduledAt'),
      completed_at: row.instant('completedAt'),
    };
  },

  /** One that had begun goes on, if it is restarted, with those whom it had not reached. */
  async settle(ours) {
    const begun = await query<Campaign>(sql`
      UPDATE campaigns SET started_at = coalesce(scheduled_at, created_at)
      WHERE ${ours} AND (status = 'FINALIZADA' OR EXISTS (SELECT FROM campaign_shippings WHERE campaign_id = campaigns.id))
      RETURNING id, company_id, contact_list_id, status`);
    for (const campaign of begun) if (campaign.status !== 'FINALIZADA') await freezeAudience(campaign);
  },
};

export const campaignSettings: Mapping = {
  table: 'CampaignSettings',
  needs: ['key', 'value'],
  async convert(row) {
    const key = row.text('key');
    const { data } = chosen.partial().safeParse({ [key]: row.json('value') ?? row.text('value') });
    if (!data || !(key in data)) throw new Skip(`Balcão has no ${key} with such a value`);
    await changeCampaignSettings({ companyId: row.companyId }, data);
  },
};

export const shippings: Mapping = {
  table: 'CampaignShipping',
  alsoCalled: ['CampaignShippings'],
  into: 'campaign_shippings',
  needs: ['campaignId', 'number', 'deliveredAt'],
  refers: { campaignId: 'Campaigns', contactId: 'ContactListItems' },
  owner: ['campaignId'],
  convert(row) {
    const [campaign, item, number] = [
      row.parent('campaignId'),
      row.find('contactId'),
      row.phoneNumber('number'),
    ];
    const [askedAt, confirmedAt] = [row.instant('confirmationRequestedAt'), row.instant('confirmedAt')];
    // There, the request for a confirmation counts as delivered.
    const isUnanswered = askedAt && !confirmedAt;
    const deliveredAt = isUnanswered ? null : row.instant('deliveredAt');
    const unsent = campaign.status === 'FINALIZADA' ? 'skipped' : confirmedAt ? 'confirmed' : 'waiting';
    const stage = isUnanswered ? 'asked' : deliveredAt ? 'sent' : unsent;
    return {
      campaign_id: campaign.id,
      person: canonicalNumber(number),
      name: item?.name ?? number,
      number,
      email: item?.email ?? '',
      item_id: item?.id ?? null,
      stage,
      ack: stage === 'asked' || stage === 'sent' ? Ack.sent : null,
      failure: stage === 'skipped' ? ('ERR_SENDING_UNCERTAIN' satisfies ErrorCode) : null,
      confirmation_requested_at: askedAt,
      confirmed_at: confirmedAt,
      delivered_at: deliveredAt,
    };
  },

  twin: {
    reason: 'its campaign already has the number',
    where: ({ campaign_id, person }) => sql`campaign_id = ${campaign_id} AND person = ${person}`,
  },

  /** Whoever was reached under either form of their number is not written to again. */
  async afterInsert(rows) {
    for (const { fate, fields } of rows) {
      if (!fate || !fields?.ack) continue;
      await query(sql`
        UPDATE campaign_shippings SET stage = ${fields.stage}, ack = ${fields.ack}, failure = NULL, delivered_at = ${fields.delivered_at}
        WHERE id = ${fate.mergedInto} AND ack IS NULL`);
    }
  },
};

// Tells Meta's Conversions API which of its ads' clicks became leads and purchases. It gets no name or number.
import type { ConversionChanges, ConversionSettings } from '@balcao/contracts';
import { z } from 'zod';
import { clearAlerts, defineAlertKind, raiseAlert } from '../../accounts/alerts/index.ts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { systemOf, type Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { ExternalError, fetchJson, isRefusal } from '../../infra/http/index.ts';
import { defineJob, scheduleJob } from '../../infra/jobs/index.ts';
import { config } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';

type ConversionEvent = 'LeadSubmitted' | 'Purchase';

interface Stored extends Omit<ConversionSettings, 'hasToken'> {
  token: Buffer | null;
}

export const conversionsFailing = defineAlertKind('conversionsFailing', {
  title: {
    pt: 'A Meta não recebeu uma conversão',
    en: 'Meta did not take a conversion',
    es: 'Meta no recibió una conversión',
  },
  text: {
    pt: 'Confira o conjunto de dados e o token. {cause}',
    en: 'Check the dataset and the token. {cause}',
    es: 'Revisa el conjunto de datos y el token. {cause}',
  },
  link: '/conversions',
});

async function readStored({ companyId }: Actor): Promise<Stored> {
  const [stored] = await query<Stored>(
    sql`SELECT is_on, dataset_id, business_account_id, token FROM conversion_settings WHERE company_id = ${companyId}`,
  );
  return stored ?? { isOn: false, datasetId: '', businessAccountId: '', token: null };
}

export async function showConversions(actor: Actor): Promise<ConversionSettings> {
  const { token, ...settings } = await readStored(actor);
  return { ...settings, hasToken: token !== null };
}

export const changeConversions = (actor: Actor, { token: given, ...changes }: ConversionChanges) =>
  withCompanyLock(actor, async () => {
    const stored = await readStored(actor);
    const { isOn, datasetId, businessAccountId } = { ...stored, ...changes };
    const token = given ? seal(given) : stored.token;
    if (isOn && !(datasetId && businessAccountId && token)) throw new AppError('ERR_CONVERSIONS_INCOMPLETE');
    await query(sql`
      INSERT INTO conversion_settings VALUES (${actor.companyId}, ${isOn}, ${datasetId}, ${businessAccountId}, ${token})
      ON CONFLICT (company_id) DO UPDATE
        SET is_on = excluded.is_on, dataset_id = excluded.dataset_id, business_account_id = excluded.business_account_id, token = excluded.token`);
    return showConversions(actor);
  });

export async function queueConversion(
  deal: { id: number; companyId: number; clickId: string | null },
  event: ConversionEvent,
): Promise<void> {
  if (deal.clickId && (await readStored(deal)).isOn)
    await scheduleJob(systemOf(deal), reportConversion, { dealId: deal.id, event });
}

export const reportConversion = defineJob<{ dealId: number; event: ConversionEvent }>({
  kind: 'external',
  name: 'reportConversion',
  atOnce: 2,
  perCompany: 1,
  tries: (error) => (isRefusal(error, 400, 401, 403) ? 1 : 20),

  async run(actor, { dealId, event }, signal) {
    const { isOn, datasetId, businessAccountId, token } = await readStored(actor);
    const isPurchase = event === 'Purchase';
    // Meta counts a repeat twice, so a deal that is reopened and won again is not told of again.
    const [deal] = await query<{ clickId: string; value: string; at: Date }>(sql`
      SELECT click_id, value, CASE WHEN ${isPurchase} THEN decided_at ELSE created_at END AS at FROM deals
      WHERE id = ${dealId} AND click_id IS NOT NULL AND ${event} <> ALL(reported_events) AND (status = 'won' OR NOT ${isPurchase})`);
    if (!isOn || !token || !deal) return;
    const conversion = {
      event_name: event,
      event_id: `deal-${dealId}-${event}`,
      event_time: Math.floor(deal.at.getTime() / 1000),
      action_source: 'business_messaging',
      messaging_channel: 'whatsapp',
      user_data: { whatsapp_business_account_id: businessAccountId, ctwa_clid: deal.clickId },
      custom_data: isPurchase ? { currency: 'BRL', value: Number(deal.value) } : undefined,
    };
    await fetchJson(`${config().CLOUD_API_URL}/${datasetId}/events`, z.object({ events_received: z.int() }), {
      method: 'POST',
      headers: { authorization: `Bearer ${unseal(token).toString()}` },
      body: { data: [conversion] },
      reason: z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
      trusted: true,
      signal,
    });
    await query(
      sql`UPDATE deals SET reported_events = reported_events || ${event}::text WHERE id = ${dealId}`,
    );
    await clearAlerts([conversionsFailing.name], actor);
  },

  giveUp: ({ companyId }, _payload, error) =>
    raiseAlert(conversionsFailing.name, {
      companyId,
      values: { cause: error instanceof ExternalError ? error.message : '' },
    }),
});

import type { DealCriteria, Language, Translated } from '@balcao/contracts';
import { readSettings } from '../../accounts/settings/index.ts';
import { placesOf } from '../../accounts/stores/index.ts';
import type { Member } from '../../infra/access/index.ts';
import { identifier, idsInBatches, listOf, query, Sql, sql } from '../../infra/database/index.ts';
import { writeCsv } from '../../infra/spreadsheets/index.ts';
import { dealsMeeting, openPeriod } from './dealConditions.ts';

const STATUSES: Record<string, Translated> = {
  open: { pt: 'Aberto', en: 'Open', es: 'Abierto' },
  won: { pt: 'Ganho', en: 'Won', es: 'Ganado' },
  lost: { pt: 'Perdido', en: 'Lost', es: 'Perdido' },
};
const ORIGINS: Record<string, Translated> = {
  ad: { pt: 'Anúncio', en: 'Ad', es: 'Anuncio' },
  campaign: { pt: 'Campanha', en: 'Campaign', es: 'Campaña' },
  link: { pt: 'Link', en: 'Link', es: 'Enlace' },
  direct: { pt: 'Contato direto', en: 'Direct contact', es: 'Contacto directo' },
};

/** With a `figure`, the money received is that of the report's period. */
export async function exportDeals(
  viewer: Member,
  criteria: DealCriteria,
  language: Language,
): Promise<AsyncIterable<string>> {
  const matching = await dealsMeeting(viewer, criteria);
  const { timeZone } = await readSettings(viewer);
  const payments = criteria.figure
    ? (await openPeriod(viewer, criteria)).payments
    : sql`SELECT deal_id, amount FROM deal_payments`;
  const day = (instant: Sql) => sql`to_char(${instant} AT TIME ZONE ${timeZone}, 'YYYY-MM-DD')`;
  const amount = (value: Sql) =>
    sql`replace((${value})::numeric(16, 2)::text, '.', ${language === 'en' ? '.' : ','})`;
  const worded = (words: Record<string, Translated>, key: Sql) =>
    sql`${JSON.stringify(words)}::jsonb -> ${key} ->> ${language}::text`;
  const nameIn = (table: string, id: Sql) => sql`(SELECT name FROM ${identifier(table)} WHERE id = ${id})`;
  const columns: [Translated, Sql][] = [
    [{ pt: 'Negócio', en: 'Deal', es: 'Negocio' }, sql`title`],
    [
      { pt: 'Contato', en: 'Contact', es: 'Contacto' },
      sql`(SELECT nullif(name, number) FROM contacts WHERE id = contact_id)`,
    ],
    [{ pt: 'Situação', en: 'Status', es: 'Estado' }, worded(STATUSES, sql`status`)],
    [{ pt: 'Valor', en: 'Value', es: 'Valor' }, amount(sql`value`)],
    [
      { pt: 'Recebido', en: 'Received', es: 'Recibido' },
      amount(sql`SELECT coalesce(sum(amount), 0) FROM (${payments}) AS payments WHERE deal_id = deals.id`),
    ],
    [
      { pt: 'Itens', en: 'Items', es: 'Artículos' },
      sql`(SELECT string_agg(concat(item ->> 'quantity', ' × ', item ->> 'name'), ', ') FROM jsonb_array_elements(items) AS item)`,
    ],
    [{ pt: 'Funil', en: 'Pipeline', es: 'Embudo' }, nameIn('pipelines', sql`deals.pipeline_id`)],
    [{ pt: 'Etapa', en: 'Stage', es: 'Etapa' }, nameIn('stages', sql`stage_id`)],
    [
      { pt: 'Vendedor', en: 'Seller', es: 'Vendedor' },
      sql`coalesce(${nameIn('sellers', sql`seller_id`)}, ${nameIn('users', sql`owner_id`)}, former_owner)`,
    ],
    [
      { pt: 'Loja', en: 'Store', es: 'Tienda' },
      sql`(SELECT name FROM (${placesOf(viewer, 'stores')}) AS stores WHERE id = deals.store_id)`,
    ],
    [{ pt: 'Origem', en: 'Origin', es: 'Origen' }, worded(ORIGINS, sql`origin`)],
    [{ pt: 'Nome da origem', en: "Origin's name", es: 'Nombre del origen' }, sql`origin_name`],
    [{ pt: 'Criado em', en: 'Created on', es: 'Creado el' }, day(sql`created_at`)],
    [{ pt: 'Decidido em', en: 'Decided on', es: 'Decidido el' }, day(sql`decided_at`)],
    [{ pt: 'Motivo da perda', en: 'Reason for the loss', es: 'Motivo de la pérdida' }, sql`lost_reason`],
  ];

  async function* pages() {
    yield [columns.map(([title]) => title[language])];
    for await (const ids of idsInBatches(
      sql`SELECT id, 600 + octet_length(items::text) AS bytes FROM deals WHERE ${matching}`,
    )) {
      const rows = await query<{ cells: (string | null)[] }>(sql`
        SELECT json_build_array(${listOf(columns.map(([, cell]) => cell))}) AS cells FROM deals WHERE id = ANY(${ids}) ORDER BY id`);
      yield rows.map(({ cells }) => cells.map((cell) => cell ?? ''));
    }
  }
  return writeCsv(pages(), language);
}

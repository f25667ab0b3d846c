import {
  MAX_PRICE_ROWS,
  writeMoney,
  type ListedPrice,
  type PriceChange,
  type PriceRefusal,
} from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { type StoredFile } from '../../infra/files/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { readSpreadsheetOnce, type SheetRow } from '../../infra/spreadsheets/index.ts';
import { markForReview } from './consortiumReview.ts';
import { ConsortiumLink, Motorcycle } from './Motorcycle.ts';
import { isUnderMinimum } from './motorcycleService.ts';
import { priceHeader } from '../../infra/spreadsheets/index.ts';
import { priceReader, type PriceRow } from './readPrices.ts';

export interface PricePlan {
  changes: (PriceChange & { id?: number })[];
  unchanged: number;
  linksToReview: number;
  refusals: PriceRefusal[];
}

export async function previewPrices(actor: Actor, file: StoredFile): Promise<PricePlan> {
  const { sheets } = await readSpreadsheetOnce(file, { header: priceHeader, rows: MAX_PRICE_ROWS });
  const [{ titles, lines }] = sheets;
  const read = priceReader(titles);
  return plan(
    actor,
    lines.map((line) => read(JSON.parse(line) as SheetRow)),
  );
}

/** Plans again, since the catalogue may have changed after the preview. */
export const applyPrices = (actor: Actor, prices: ListedPrice[]): Promise<PricePlan> =>
  withCompanyLock(actor, async () => {
    const planned = await plan(
      actor,
      prices.map((price, place) => ({ ...price, row: place + 1 })),
    );
    await query(sql`
      WITH listed AS (
        SELECT * FROM json_to_recordset(${JSON.stringify(planned.changes)}::json)
          AS listed (id bigint, "crmId" text, name text, value numeric, "minValue" numeric)
      ), changed AS (
        UPDATE motorcycles SET value = listed.value, min_value = coalesce("minValue", min_value),
          use_min_value = use_min_value OR "minValue" IS NOT NULL, updated_at = ${now()}
        FROM listed WHERE motorcycles.id = listed.id
      )
      INSERT INTO motorcycles (company_id, crm_id, name, value, min_value, use_min_value, created_at, updated_at)
      SELECT ${actor.companyId}, "crmId", name, value, "minValue", "minValue" IS NOT NULL, ${now()}, ${now()}
      FROM listed WHERE id IS NULL`);
    await markForReview(actor, sql`motorcycle_id = ANY(${repricedAmong(planned.changes)})`);
    askToRefetch(actor.companyId);
    return planned;
  });

const repricedAmong = (changes: PricePlan['changes']): number[] =>
  changes.flatMap(({ id, value, formerValue }) => (id && value !== formerValue ? id : []));

/** A spreadsheet turns the id 0042 into 42, or 42.0. */
const keyOf = ({ crmId }: { crmId: string }) =>
  crmId
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/^0*(\d+)(?:[.,]00?)?$/, '$1');

async function plan({ companyId }: Actor, rows: (PriceRow | PriceRefusal)[]): Promise<PricePlan> {
  const attributes = ['id', 'crmId', 'name', 'value', 'minValue', 'useMinValue'];
  const known = Map.groupBy(await Motorcycle.findAll({ where: { companyId }, attributes, raw: true }), keyOf);
  const listed = Map.groupBy(rows, keyOf);

  function judge(price: PriceRow): PricePlan['changes'][number] | PriceRefusal | undefined {
    const { row, crmId, value } = price;
    const alike = known.get(keyOf(price)) ?? [];
    const [motorcycle, ...more] = alike.length > 1 ? alike.filter((one) => one.crmId === crmId) : alike;
    // Neither of two rows for one motorcycle is taken: only their author knows which is right.
    const twin = listed
      .get(keyOf(price))
      ?.find((other) => other !== price && (alike.length < 2 || other.crmId === crmId));
    if (twin) return { row, crmId, cause: 'repeated', value: String(twin.row) };
    if (more.length > 0 || (alike.length > 0 && !motorcycle)) return { row, crmId, cause: 'severalMatch' };
    const name = motorcycle?.name ?? price.name;
    if (!name) return { row, crmId, cause: 'unknown' };

    const formerMinimum = motorcycle?.useMinValue ? motorcycle.minValue : null;
    const minimum = price.minValue ?? formerMinimum;
    if (minimum && isUnderMinimum(value, { useMinValue: true, minValue: minimum }))
      return { row, crmId, cause: 'underMinimum', value: writeMoney(minimum) };
    const minValue = minimum && minimum !== formerMinimum ? minimum : undefined;
    if (value === motorcycle?.value && !minValue) return undefined;
    return {
      row,
      id: motorcycle?.id,
      crmId: motorcycle?.crmId ?? crmId,
      name,
      formerValue: motorcycle?.value ?? null,
      value,
      minValue,
    };
  }

  const outcomes = rows.flatMap((row) => ('cause' in row ? row : (judge(row) ?? [])));
  const changes = outcomes.flatMap((outcome) => ('cause' in outcome ? [] : outcome));
  return {
    changes,
    linksToReview: await ConsortiumLink.count({ where: { motorcycleId: repricedAmong(changes) } }),
    unchanged: rows.length - outcomes.length,
    refusals: outcomes.filter((outcome) => 'cause' in outcome),
  };
}

import { hash } from 'node:crypto';
import type { Offer } from '@balcao/contracts';
import { companyToday } from '../../accounts/settings/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';

/** The promotion that runs on that day, of the enclosing query's `motorcycles`. */
export const promotionOn = (day: string): Sql => sql`(
  SELECT json_build_object('title', title, 'description', description, 'descriptioSight', descriptio_sight,
    'endDate', end_date, 'imageUrl', image_url)
  FROM motorcycle_promotions
  WHERE motorcycle_id = motorcycles.id AND active AND ${day}::date BETWEEN start_date AND end_date
  ORDER BY start_date DESC, id DESC LIMIT 1)`;

const rowsOf = (select: Sql) => sql`(SELECT coalesce(json_agg(listed), '[]') FROM (${select}) AS listed)`;

/** It selects no minimum, so whatever is made from it cannot tell one. */
export async function readOffer(actor: Actor, motorcycleId: number): Promise<Offer> {
  const [offer] = await query<Omit<Offer, 'version'>>(sql`
    SELECT json_build_object('id', id, 'name', name, 'value', value) AS motorcycle,
      ${promotionOn(await companyToday(actor))} AS promotion,
      ${rowsOf(sql`
        SELECT taxes.id, name, installment_count AS "installmentCount", rate, coeficiente
        FROM card_brands JOIN taxes ON card_brand_id = card_brands.id
        WHERE card_brands.company_id = motorcycles.company_id AND active
        ORDER BY fold(name), installment_count, taxes.id`)} AS taxes,
      ${rowsOf(sql`
        SELECT terms.id, name, installment, entry, coefficient, tc
        FROM financing_motorcycles JOIN financing_terms AS terms USING (financing_id)
          JOIN financings ON financings.id = financing_id
        WHERE motorcycle_id = motorcycles.id AND active
        ORDER BY fold(name), installment, entry, terms.id`)} AS financing_terms,
      ${rowsOf(sql`
        SELECT deadlines.id, name, term, value, base_value AS "baseValue"
        FROM consortium_motorcycles AS link JOIN consortiums ON consortiums.id = consortium_id
          JOIN consortium_motorcycle_deadlines ON consortium_motorcycle_id = link.id
          JOIN consortium_deadlines AS deadlines ON deadlines.id = consortium_deadline_id
        WHERE motorcycle_id = motorcycles.id AND active AND NOT needs_review
        ORDER BY fold(name), term, deadlines.id`)} AS consortium_deadlines
    FROM motorcycles WHERE company_id = ${actor.companyId} AND id = ${motorcycleId} AND active`);
  if (!offer) throw new AppError('ERR_NO_MOTORCYCLE_FOUND');
  return { ...offer, version: hash('sha256', JSON.stringify(offer), 'base64url') };
}

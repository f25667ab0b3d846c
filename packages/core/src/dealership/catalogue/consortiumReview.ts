import { defineAlertKind, setAlerts, type AlertCause } from '../../accounts/alerts/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql, type Sql } from '../../infra/database/index.ts';
import { defineJob } from '../../infra/jobs/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { MINUTE } from '../../infra/runtime/index.ts';

// A link's monthly values are typed for one term and one price. Once either changes, only a person can say what they should be.

/** Takes a condition on `consortium_motorcycles`. */
export async function markForReview({ companyId }: Actor, condition: Sql): Promise<void> {
  const marked = await query(
    sql`UPDATE consortium_motorcycles SET needs_review = true WHERE ${condition} AND NOT needs_review RETURNING id`,
  );
  if (marked.length > 0) askToRefetch(companyId);
}

export const consortiumsToReview = defineAlertKind('consortiumsToReview', {
  title: {
    pt: 'Há consórcios a revisar',
    en: 'Some consortiums need review',
    es: 'Hay consorcios por revisar',
  },
  text: {
    pt: 'Motos afetadas: {count}. Um prazo ou preço mudou, e o consórcio não é oferecido até você conferir as parcelas em Vincular Consórcio.',
    en: 'Motorcycles affected: {count}. A term or a price changed, and the consortium is not offered until you check its instalments under Link consortium.',
    es: 'Motos afectadas: {count}. Cambió un plazo o un precio, y el consorcio no se ofrece hasta que revises sus cuotas en Vincular consorcio.',
  },
  link: '/motos-ativas',
  isWatched: true,
});

export const alertOfConsortiumReviews = defineJob({
  kind: 'recurring',
  name: 'alertOfConsortiumReviews',
  every: MINUTE,
  async run() {
    const causes = await query<AlertCause>(sql`
      SELECT link.company_id, json_build_object('count', count(DISTINCT motorcycle_id)) AS "values"
      FROM consortium_motorcycles AS link
        JOIN motorcycles ON motorcycles.id = motorcycle_id JOIN consortiums ON consortiums.id = consortium_id
      WHERE needs_review AND motorcycles.active AND consortiums.active GROUP BY link.company_id`);
    await setAlerts(consortiumsToReview.name, causes);
  },
});

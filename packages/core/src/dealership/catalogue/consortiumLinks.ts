import type { api, LinkPair, LinkValues, ResultOf } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { onlyActive } from '../../accounts/stores/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { query, queryOne, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { consortiumDeadlineService, consortiumService } from './consortiumService.ts';
import { ConsortiumLink } from './Motorcycle.ts';
import { motorcycleService } from './motorcycleService.ts';

type LinkView = ResultOf<typeof api.consortiumLinks.create>;

const linksWhere = (condition: Sql) => sql`
  SELECT to_json(consortiums) AS consortium, base_value, porcentagem, needs_review, to_json(ARRAY(
    SELECT json_build_object('id', id, 'term', term, 'value', value::text)
    FROM consortium_motorcycle_deadlines JOIN consortium_deadlines ON id = consortium_deadline_id
    WHERE consortium_motorcycle_id = link.id ORDER BY term, id)) AS deadlines
  FROM consortium_motorcycles AS link JOIN consortiums ON consortiums.id = consortium_id
  WHERE ${condition} ORDER BY fold(name), link.id`;

export async function listConsortiumLinks(actor: UserActor, motorcycleId: number): Promise<LinkView[]> {
  await motorcycleService.findVisible(actor, motorcycleId);
  return query(linksWhere(sql`motorcycle_id = ${motorcycleId} AND ${onlyActive()(actor)}`));
}

export const linkConsortium = (
  actor: UserActor,
  { consortiumId, motorcycleId, ...values }: LinkPair & LinkValues,
) =>
  withCompanyLock(actor, async () => {
    const pair = { consortiumId, motorcycleId };
    if (await findLink(actor, pair, values))
      throw new AppError('ERR_ALREADY_LINKED', { field: 'consortiumId' });
    return saveLink(actor, ConsortiumLink.build({ ...pair, companyId: actor.companyId }), values);
  });

export const changeConsortiumLink = (actor: UserActor, pair: LinkPair, changes: Partial<LinkValues>) =>
  withCompanyLock(actor, async () => {
    const link = await findLink(actor, pair, changes);
    if (!link) throw new AppError('ERR_NOT_LINKED');
    return saveLink(actor, link, changes);
  });

export const unlinkConsortium = (actor: UserActor, pair: LinkPair) =>
  withCompanyLock(actor, async () => {
    await (await findLink(actor, pair))?.destroy();
    await motorcycleService.announce(actor, pair.motorcycleId);
  });

/** Checks on the way that all that the call names is the company's, and that the terms are the consortium's. */
async function findLink(actor: UserActor, pair: LinkPair, { deadlines = [] }: Partial<LinkValues> = {}) {
  await motorcycleService.find(actor, pair.motorcycleId);
  await consortiumService.find(actor, pair.consortiumId);
  for (const { id } of deadlines) {
    const { consortiumId } = await consortiumDeadlineService.show(actor, id);
    if (consortiumId !== pair.consortiumId) throw new AppError('ERR_TERM_OF_ANOTHER');
  }
  return ConsortiumLink.findOne({ where: pair });
}

async function saveLink(
  actor: UserActor,
  link: ConsortiumLink,
  { deadlines, ...values }: Partial<LinkValues>,
) {
  link.set(values);
  if (deadlines) link.needsReview = false;
  else if (!link.isNewRecord && link.changed('baseValue')) link.needsReview = true;
  const { id } = await link.save();
  if (deadlines) {
    const valueOf = new Map(deadlines.map((deadline) => [deadline.id, deadline.value]));
    await query(sql`DELETE FROM consortium_motorcycle_deadlines WHERE consortium_motorcycle_id = ${id}`);
    await query(sql`
      INSERT INTO consortium_motorcycle_deadlines (company_id, consortium_motorcycle_id, consortium_deadline_id, value)
      SELECT ${actor.companyId}, ${id}, * FROM unnest(${[...valueOf.keys()]}::bigint[], ${[...valueOf.values()]}::numeric[])`);
  }
  await motorcycleService.announce(actor, link.motorcycleId);
  return queryOne<LinkView>(linksWhere(sql`link.id = ${id}`));
}

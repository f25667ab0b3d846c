import type { api, LinkPair, LinkValues, ResultOf } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { administering } from '../companies/index.ts';
import { query, queryOne, sql, type Sql } from '../database/index.ts';
import { AppError } from '../errors/index.ts';
import { consortiumDeadlineService, consortiumService } from './consortiumService.ts';
import { ConsortiumLink } from './Motorcycle.ts';
import { motorcycleService } from './motorcycleService.ts';
import { onlyActive } from './visibility.ts';

type LinkView = ResultOf<typeof api.consortiumLinks.create>;

const linksWhere = (condition: Sql) => sql`
  SELECT to_json(consortiums) AS consortium, base_value, porcentagem, to_json(ARRAY(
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
  administering(actor, async () => {
    const pair = { consortiumId, motorcycleId };
    if (await findLink(actor, pair, values))
      throw new AppError('ERR_ALREADY_LINKED', { field: 'consortiumId' });
    return saveLink(actor, ConsortiumLink.build({ ...pair, companyId: actor.companyId }), values);
  });

export const changeConsortiumLink = (actor: UserActor, pair: LinkPair, changes: Partial<LinkValues>) =>
  administering(actor, async () => {
    const link = await findLink(actor, pair, changes);
    if (!link) throw new AppError('ERR_NOT_LINKED');
    return saveLink(actor, link, changes);
  });

export const unlinkConsortium = (actor: UserActor, pair: LinkPair) =>
  administering(actor, async () => {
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
  const { id } = await link.set(values).save();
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

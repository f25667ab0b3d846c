import {
  can,
  HELD_ITEMS_SHOWN,
  heldKinds,
  type HeldChoice,
  type heldItem,
  type HeldKind,
} from '@balcao/contracts';
import type { z } from 'zod';
import { clearAlerts } from '../../accounts/alerts/index.ts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { authorize, type Actor, type UserActor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { askToRefetch } from '../../infra/realtime/index.ts';
import { kinds, type Decision } from './kinds.ts';

const heldOf = ({ companyId }: Actor, kind: HeldKind) =>
  sql`(${kinds[kind].items}) AS held WHERE company_id = ${companyId}`;

/** It quotes any ticket's messages, so it is for those who see them all. */
export async function listHeldWork(actor: UserActor) {
  const groups = [];
  for (const kind of can(actor, 'tickets.readAll') ? heldKinds : []) {
    const items = await query<z.input<typeof heldItem> & { count: number }>(sql`
      SELECT id, reason, name, left(text, 300) AS text, at, customers, count(*) OVER ()
      FROM ${heldOf(actor, kind)} ORDER BY at, id LIMIT ${HELD_ITEMS_SHOWN}`);
    if (items[0]) groups.push({ kind, count: items[0].count, items });
  }
  return { groups };
}

/** What a colleague has decided meanwhile is passed over. Gives what is still held. */
export const decideHeldWork = (actor: UserActor, decision: Decision, { kind, id }: HeldChoice) =>
  withCompanyLock(actor, async () => {
    authorize(actor, 'tickets.readAll');
    const chosen = await query<{ id: number }>(
      sql`SELECT id FROM ${heldOf(actor, kind)} AND id = coalesce(${id}, id) ORDER BY id`,
    );
    for (const item of chosen) await kinds[kind][decision](actor, item.id);
    if (chosen.length > 0) askToRefetch(actor.companyId);
    const left = await listHeldWork(actor);
    if (left.groups.length === 0) await clearAlerts(['workHeld'], actor);
    return left;
  });

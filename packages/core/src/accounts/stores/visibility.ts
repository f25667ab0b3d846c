import { can, type Permission } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { Sql, sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';
import type { View } from '../crud/index.ts';

// Those who manage them see every record, and everyone else what is active.

export const onlyActive =
  (isActive = sql`active`, manage: Permission = 'dealership.manage') =>
  (actor: UserActor): Sql =>
    can(actor, manage) ? sql`true` : isActive;

export const catalogueViews = <Shown>(
  isActive: boolean,
  whole: Shown,
  forStaff = whole,
  manage: Permission = 'dealership.manage',
): View<Shown>[] => [
  { rooms: [room.holders(manage)], record: whole },
  ...(isActive ? [{ rooms: [room.everyone], record: forStaff }] : []),
];

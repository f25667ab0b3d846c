import { can } from '@balcao/contracts';
import type { UserActor } from '../access/index.ts';
import { sql, type Sql } from '../database/index.ts';
import { room } from '../live/index.ts';
import type { View } from '../resources/index.ts';

// Admins see the whole catalogue, and everyone else what is active.

export const onlyActive =
  (isActive = sql`active`) =>
  (actor: UserActor): Sql =>
    can(actor, 'dealership:manage') ? sql`true` : isActive;

export const catalogueViews = <Shown>(isActive: boolean, whole: Shown, forStaff = whole): View<Shown>[] => [
  { rooms: [room.admins], record: whole },
  ...(isActive ? [{ rooms: [room.everyone], record: forStaff }] : []),
];

import { can } from '@balcao/contracts';
import type { UserActor } from '../../infra/access/index.ts';
import { sql, type Sql } from '../../infra/database/index.ts';
import { room } from '../../infra/realtime/index.ts';
import type { View } from '../crud/index.ts';

// Admins see every record, and everyone else what is active.

export const onlyActive =
  (isActive = sql`active`) =>
  (actor: UserActor): Sql =>
    can(actor, 'dealership:manage') ? sql`true` : isActive;

export const catalogueViews = <Shown>(isActive: boolean, whole: Shown, forStaff = whole): View<Shown>[] => [
  { rooms: [room.admins], record: whole },
  ...(isActive ? [{ rooms: [room.everyone], record: forStaff }] : []),
];

import { can, type Permission, type PlanFlag, type Viewer } from '@balcao/contracts';
import { AppError } from '../errors/index.ts';

/** Whoever an action runs for. The system acts for a company with nothing more than this. */
export interface Actor {
  companyId: number;
  userId?: number;
  /** Where their call came from, for the audit log. */
  ipAddress?: string;
  /** A program is calling. `userId` is then the key's maker, whose sight it has, and who owns what must be somebody's. */
  key?: CallingKey;
}

export interface CallingKey {
  id: number;
  name: string;
  /** Which calls it may make: those chosen for it, that its maker still has. */
  permissions: readonly Permission[];
  makerPermissions: readonly Permission[];
  callsPerMinute: number;
  isReadOnly: boolean;
}

/** The system, acting for the company that a row belongs to. */
export const systemOf = ({ companyId }: { companyId: number }): Actor => ({ companyId });

interface PlannedActor extends Actor {
  plan: Record<PlanFlag, boolean>;
}

export interface UserActor extends PlannedActor, Viewer {
  userId: number;
  sessionId: string;
  planId: number;
  super: boolean;
  /** The company requires two-step sign-in, and until they turn it on they can do nothing else. */
  needsTwoStep: boolean;
  /** When the company's paid time runs out for this user. */
  locksAt?: Date;
  /** The due date that has passed. Such an admin can do nothing but pay. */
  lapsedOn?: string;
}

/** Another system, calling with a connection's token. */
export interface ConnectionActor extends PlannedActor {
  connectionId: number;
}

export type KeyActor = UserActor & { key: CallingKey };

export const isKey = (actor: Actor): actor is KeyActor => actor.key !== undefined;

/** Whom to name or credit for an action. A key never passes as its maker. */
export const personIdOf = ({ userId, key }: Actor): number | undefined => (key ? undefined : userId);

/** A key that may send, and not read, still writes only in the tickets that its maker sees. */
export const withMakersSight = (actor: UserActor): UserActor =>
  actor.key ? { ...actor, permissions: actor.key.makerPermissions } : actor;

/** A person, or an API key under the same rules. */
export const isUser = (actor: Actor): actor is UserActor => 'permissions' in actor;

export const isSystem = (actor: Actor): boolean => actor.userId === undefined && !('plan' in actor);

/** A user at work with or without a session, as when their schedule is sent. */
export type Member = Viewer & Actor;

export function authorize(actor: Viewer, permission: Permission): void {
  if (!can(actor, permission)) throw new AppError('ERR_NO_PERMISSION');
}

export function assertPerson({ key }: Actor): void {
  if (key) throw new AppError('ERR_NOT_FOR_API_KEYS');
}

export function requirePlanFlag(actor: PlannedActor, flag: PlanFlag): void {
  if (!actor.plan[flag]) throw new AppError('ERR_PLAN_LACKS_FEATURE');
}

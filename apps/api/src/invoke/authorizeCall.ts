import { can, permissionForKeys, type Endpoint } from '@balcao/contracts';
import {
  AppError,
  authorize,
  isKey,
  overdueError,
  requirePlanFlag,
  type ConnectionActor,
  type KeyActor,
  type UserActor,
} from '@balcao/core';

export type Caller = UserActor | ConnectionActor;

/** Refuses the caller unless the endpoint is theirs to call. Gives the actor that its handler gets. */
export function authorizeCall(
  endpoint: Endpoint,
  caller: Caller | undefined,
  { params, ipAddress }: { params?: Record<string, unknown>; ipAddress?: string },
): Caller | undefined {
  const { access, orSelf, whenOverdue, beforeTwoStep, planFlag } = endpoint;
  if (access === 'public') return undefined;
  let actor: Caller;
  if (caller && isKey(caller)) {
    authorizeKey(caller, endpoint);
    actor = { ...caller, ipAddress };
  } else if (access === 'connectionToken') {
    if (!caller || !('connectionId' in caller)) throw new AppError('ERR_INVALID_TOKEN');
    actor = caller;
  } else {
    if (!caller || 'connectionId' in caller) throw new AppError('ERR_NOT_SIGNED_IN');
    if (caller.needsTwoStep && !beforeTwoStep) throw new AppError('ERR_TWO_STEP_ENFORCED');
    if (caller.lapsedOn && !whenOverdue) throw overdueError(caller.lapsedOn);
    if (!(orSelf && String(params?.id) === String(caller.userId))) authorize(caller, access);
    actor = { ...caller, ipAddress };
  }
  if (planFlag) requirePlanFlag(actor, planFlag);
  return actor;
}

function authorizeKey({ key }: KeyActor, endpoint: Endpoint): void {
  const permission = permissionForKeys(endpoint);
  if (!permission) throw new AppError('ERR_NOT_FOR_API_KEYS');
  if (!can(key, permission)) throw new AppError('ERR_API_KEY_LACKS_PERMISSION', { values: { permission } });
  if (key.isReadOnly && endpoint.method !== 'GET') throw new AppError('ERR_API_KEY_READ_ONLY');
}

import type { Endpoint } from '@balcao/contracts';
import {
  AppError,
  authorize,
  overdueError,
  requirePlanFlag,
  type ConnectionActor,
  type UserActor,
} from '@balcao/core';

export type Caller = UserActor | ConnectionActor;

/** Refuses the caller unless the endpoint is theirs to call. Gives the actor that its handler gets. */
export function authorizeCall(
  { access, orSelf, whenOverdue, beforeTwoStep, planFlag }: Endpoint,
  caller: Caller | undefined,
  { params, ipAddress }: { params?: Record<string, unknown>; ipAddress?: string },
): Caller | undefined {
  if (access === 'public') return undefined;
  let actor: Caller;
  if (access === 'connectionToken') {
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

import type { DownReason } from '@balcao/contracts';
import { backOff, MINUTE, type SessionState } from '@balcao/core';

/** One of a mailbox's two directions. */
export type Direction = 'opening' | 'working' | DownReason;

/** Trying again changes nothing until an admin has acted. */
export const waitsForAdmin = (direction: Direction): boolean =>
  direction === 'passwordNeeded' || direction === 'signInNeeded';

/** Hosts lock out an address that keeps giving a wrong password, but also refuse a right one on a bad day. */
export const pauseAfter = (reason: DownReason, failures: number): number =>
  reason.endsWith('Refused') && failures > 1 ? 15 * MINUTE : backOff(failures, MINUTE);

export function stateOf(receiving: Direction, sending: Direction): SessionState {
  if (receiving === 'opening') return { status: 'OPENING' };
  const worst = receiving === 'working' || waitsForAdmin(sending) ? sending : receiving;
  if (worst === 'opening') return { status: 'OPENING' };
  if (worst === 'working') return { status: 'CONNECTED' };
  return { status: waitsForAdmin(worst) ? 'DISCONNECTED' : 'TIMEOUT', downReason: worst };
}

import { slot } from './slot.ts';

export type Clock = () => Date;

export const systemClock: Clock = () => new Date();

export const clock = slot<Clock>('clock');

/** Business time. Only leases ask the database's clock instead. */
export const now = (): Date => clock()();

export const fromNow = (milliseconds: number): Date => new Date(now().getTime() + milliseconds);

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** One second after the first failure, doubling up to `ceiling`. */
export const backOff = (failures: number, ceiling: number): number =>
  Math.min(SECOND * 2 ** Math.max(failures - 1, 0), ceiling);

import { MINUTE } from '@balcao/core';

let behind = 0;

/** The demo's past is made by the product's own actions, run on a clock that is set back. */
export const demoClock = {
  now: (): Date => new Date(Date.now() - behind),
  goTo(minutesAgo: number): void {
    behind = minutesAgo * MINUTE;
  },
};

import { clock, config, log, openCore, readConfig, systemClock } from '@balcao/core';

type Action<Arguments extends unknown[]> = (...given: Arguments) => Promise<void>;

/** With the database open and migrated, as the API has it. */
export const withCore =
  <Arguments extends unknown[]>(action: Action<Arguments>): Action<Arguments> =>
  async (...given) => {
    const core = await openCore({ ...process.env, LOG_LEVEL: 'error' });
    await action(...given).finally(() => core.stop());
  };

/** For a command that must leave the database as it finds it. */
export function withoutCore(): void {
  clock.fill(systemClock);
  log.level = 'silent';
}

export const withSettings =
  <Arguments extends unknown[]>(action: Action<Arguments>): Action<Arguments> =>
  (...given) => {
    withoutCore();
    config.fill(readConfig(process.env));
    return action(...given);
  };

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

import { LeaseLost, log, type Running } from '@balcao/core';

export interface Loop extends Running {
  /** Runs the work now or, if it is running, once more right after. */
  wake(this: void): void;
}

/** Work that never overlaps itself and outlives its own failures. With `every`, it also runs unasked. */
export function loop(name: string, every: number | undefined, work: () => Promise<void>): Loop {
  let running: Promise<void> | undefined;
  let isWanted = false;
  let isStopped = false;

  async function run(): Promise<void> {
    while (isWanted && !isStopped) {
      isWanted = false;
      await work().catch((err: unknown) => {
        if (!(err instanceof LeaseLost)) log.error({ err, loop: name }, 'A round of work failed');
      });
    }
    running = undefined;
  }

  function wake(): void {
    isWanted = true;
    running ??= Promise.resolve().then(run);
  }

  const timer = every === undefined ? undefined : setInterval(wake, every);
  return {
    wake,
    async stop() {
      isStopped = true;
      clearInterval(timer);
      await running;
    },
  };
}

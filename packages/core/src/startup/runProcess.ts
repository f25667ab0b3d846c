import { isDatabaseDown } from '../infra/database/index.ts';
import { signal } from '../infra/realtime/index.ts';
import { ConfigurationError, log, SECOND } from '../infra/runtime/index.ts';
import { fitYoungHeap } from './fitYoungHeap.ts';
import { openCore, type Running } from './openCore.ts';

/** `EX_CONFIG` of sysexits.h: tells a supervisor not to start the process again. */
const WRONG_CONFIGURATION = 78;
const TIME_TO_STOP = 10 * SECOND;

/** The whole life of the API's or the worker's process. */
export async function runProcess(start: () => Promise<Running>): Promise<void> {
  fitYoungHeap();
  // Baileys leaves rejections unhandled when a socket closes under it. One number must not take the others down.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  const stopRequested = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  try {
    const core = await openCore(process.env);
    const running = await start();
    // Its predecessor may have been killed.
    signal('eventsLost', {});
    await stopRequested;
    setTimeout(() => process.exit(1), TIME_TO_STOP).unref();
    await running.stop();
    await core.stop();
    process.exit(0);
  } catch (err) {
    if (err instanceof ConfigurationError) {
      console.error(err.message);
      process.exit(WRONG_CONFIGURATION);
    }
    log.fatal({ err }, isDatabaseDown(err) ? 'PostgreSQL does not answer at DATABASE_URL' : 'Cannot go on');
    process.exit(1);
  }
}

import { connectDatabase, database, migrate } from '../database/index.ts';
import { openSignals } from '../live/index.ts';
import {
  clock,
  config,
  log,
  readConfig,
  systemClock,
  type Clock,
  type Environment,
} from '../runtime/index.ts';
import { loadAppSecret } from '../secrets/index.ts';
import { models, plugSteps } from './wiring.ts';

/** Something started, and the way to stop it. */
export interface Running {
  stop(): Promise<void>;
}

/** Readies this process for everything else in the package. */
export async function openCore(
  environment: Environment,
  businessClock: Clock = systemClock,
): Promise<Running> {
  config.fill(readConfig(environment));
  clock.fill(businessClock);
  log.level = config().LOG_LEVEL;
  plugSteps();
  connectDatabase(models);
  try {
    await migrate();
    await loadAppSecret();
    const closeSignals = await openSignals();
    return {
      async stop() {
        await database().close();
        await closeSignals();
      },
    };
  } catch (error) {
    await database().close();
    throw error;
  }
}

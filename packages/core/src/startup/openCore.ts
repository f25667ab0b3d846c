import { connectDatabase, database, migrate } from '../infra/database/index.ts';
import { registerModules } from '../infra/modules/index.ts';
import { openSignals } from '../infra/realtime/index.ts';
import {
  clock,
  config,
  log,
  readConfig,
  systemClock,
  type Clock,
  type Environment,
} from '../infra/runtime/index.ts';
import { loadAppSecret } from '../infra/secrets/index.ts';
import { modules } from './modules.ts';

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
  registerModules(modules);
  connectDatabase(modules.flatMap(({ models = [] }) => models));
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

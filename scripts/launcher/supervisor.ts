import { setTimeout as sleep } from 'node:timers/promises';
import { startDaemon, type Daemon, type DaemonPlan } from '../processes/daemon.ts';
import { Refusal, say } from '../system/report.mjs';
import { showOutputOf } from './output.ts';

/** A process ends with this code when a setting is wrong, which no restart will cure. */
const WRONG_SETTING = 78;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;

export type Supervisor = ReturnType<typeof createSupervisor>;

export function createSupervisor(marksFolder: string, giveUp: (reason: unknown) => void) {
  const running = new Map<Daemon, DaemonPlan>();
  let stopping = false;

  function start(plan: DaemonPlan) {
    if (stopping) throw new Refusal('Stopping.');
    const daemon = startDaemon(plan, marksFolder, plan.isService ? undefined : showOutputOf(plan.name));
    running.set(daemon, plan);
    void daemon.ended.then(() => running.delete(daemon));
    return daemon;
  }

  async function restartWhenEnded(plan: DaemonPlan, first: Daemon) {
    let delay = FIRST_DELAY_MS;
    for (let daemon = first; ; daemon = start(plan)) {
      const startedAt = Date.now();
      const ending = await daemon.ended;
      if (stopping) return;
      if (ending === WRONG_SETTING)
        throw new Refusal(`The ${plan.name} refused its settings. The reason is above.`);
      if (Date.now() - startedAt > LONGEST_DELAY_MS) delay = FIRST_DELAY_MS;
      say(`${plan.name} ended (${ending}). Starting it again in ${delay / 1000} s${daemon.unheardLines()}`);
      await sleep(delay);
      delay = Math.min(delay * 2, LONGEST_DELAY_MS);
    }
  }

  const stopWhere = (isService: boolean) =>
    Promise.all(
      [...running]
        .filter(([, plan]) => Boolean(plan.isService) === isService)
        .map(([daemon]) => daemon.stop()),
    );

  return {
    /** Starts a process, and starts it again whenever it ends. */
    async keep(plan: DaemonPlan) {
      const daemon = start(plan);
      if (plan.readyLine) await daemon.ready();
      restartWhenEnded(plan, daemon).catch(giveUp);
    },
    async runOnce(plan: DaemonPlan) {
      const ending = await start(plan).ended;
      if (ending !== 0) throw new Refusal(`The ${plan.name} failed (${ending}). The reason is above.`);
    },
    async stop() {
      stopping = true;
      await stopWhere(false);
      await stopWhere(true);
    },
  };
}

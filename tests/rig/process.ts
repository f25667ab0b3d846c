import fs from 'node:fs';
import { sendSignal, startDaemon } from '../../scripts/processes/daemon.ts';

/** A program that can be stopped, killed, frozen and started again. Its output goes to `logFile`. */
export function processOf(plan, marksFolder: string, logFile: string) {
  let daemon;
  const write = (line) => fs.appendFileSync(logFile, `${plan.name}: ${line}\n`);
  return {
    name: plan.name,
    pid: () => daemon.pid,
    async start() {
      daemon = startDaemon(plan, marksFolder, write);
      if (plan.readyLine) await daemon.ready();
    },
    async stop() {
      if (daemon) sendSignal(daemon.pid, 'SIGCONT');
      await daemon?.stop();
    },
    signal: (name) => sendSignal(daemon.pid, name),
    async endWith(name) {
      sendSignal(daemon.pid, name);
      await daemon.ended;
    },
    /** Resident size, which only Linux tells this way. */
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(fs.readFileSync(`/proc/${daemon.pid}/status`, 'utf8'))[1]) / 1024,
  };
}

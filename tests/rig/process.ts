import fs from 'node:fs';
import { sendSignal, startDaemon } from '../../scripts/processes/daemon.ts';

const readProc = (pid, name) => {
  try {
    return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
};

/** The processor time of a process and all its children, living or dead, in milliseconds. */
function processorTimeOf(pid): number {
  const ticks = readProc(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .slice(11, 15)
    .map(Number);
  const children = readProc(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [...ticks.map((count) => count * 10), ...children.map(processorTimeOf)].reduce((a, b) => a + b, 0);
}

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
      return daemon.ended;
    },
    // Only Linux tells these two.
    megabytes: () => Number(/VmRSS:\s+(\d+)/.exec(readProc(daemon.pid, 'status'))?.[1]) / 1024,
    processorTime: () => processorTimeOf(daemon.pid),
  };
}

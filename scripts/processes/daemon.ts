import { spawn, type SpawnOptions } from 'node:child_process';
import { createInterface } from 'node:readline';
import { addMark } from '../system/marks.mjs';
import { Refusal } from '../system/report.mjs';

export interface DaemonPlan {
  name: string;
  command: string;
  args: string[];
  options?: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
  /** Written to its standard input, which unlike its arguments other users cannot read. */
  input?: string;
  /** An open file that it gets as descriptor 3. */
  descriptor?: number;
  readyLine?: RegExp;
  stopSignal?: NodeJS.Signals;
  /** The rest depends on it, so it stops last. */
  isService?: boolean;
}

export interface Daemon {
  pid: number | undefined;
  /** Resolves with the exit code, or the signal that ended it. */
  ended: Promise<number | string>;
  /** Waits for the plan's `readyLine`. */
  ready(): Promise<void>;
  /** The end of its output, to append to a message, when nobody was listening to it. */
  unheardLines(): string;
  stop(): Promise<void>;
}

export const STOP_GRACE_MS = 20_000;

export function sendSignal(pid: number, signal: NodeJS.Signals) {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/**
 * Starts a program in a process group of its own, so that a Ctrl-C reaches only us and we choose the order
 * of stopping. Its mark in `marksFolder` lets another process stop it if we are killed.
 */
export function startDaemon(plan: DaemonPlan, marksFolder: string, onLine?: (line: string) => void): Daemon {
  const { name, stopSignal = 'SIGTERM', isService = false } = plan;
  const child = spawn(plan.command, plan.args, {
    ...plan.options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', plan.descriptor ?? 'ignore'],
  });
  const { pid } = child;
  const removeMark = pid && addMark(marksFolder, pid, JSON.stringify({ name, stopSignal, isService }));
  child.stdin?.on('error', () => {}).end(plan.input);

  const lastLines: string[] = [];
  const readied = Promise.withResolvers<true>();
  const hear = (line: string) => {
    if (lastLines.push(line) > 10) lastLines.shift();
    if (plan.readyLine?.test(line)) readied.resolve(true);
    onLine?.(line);
  };
  for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on('line', hear);
  child.on('error', (error) => hear(error.message));
  child.on('exit', () => {
    if (pid) sendSignal(-pid, 'SIGKILL');
    if (removeMark) removeMark();
  });
  const ended = new Promise<number | string>((resolve) => {
    child.on('close', (code, signal) => resolve(code ?? String(signal)));
  });

  const unheardLines = () => (onLine ? '' : lastLines.map((line) => `\n  ${line}`).join(''));

  return {
    pid,
    ended,
    unheardLines,
    async ready() {
      if ((await Promise.race([readied.promise, ended])) === true) return;
      throw new Refusal(`${name} did not start (${await ended}).${unheardLines()}`);
    },
    async stop() {
      child.kill(stopSignal);
      const timer = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
      await ended;
      clearTimeout(timer);
    },
  };
}

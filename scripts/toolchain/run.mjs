import { spawn } from 'node:child_process';
import { root } from '../system/paths.mjs';

/** @type {{ child: import('node:child_process').ChildProcess, ended: Promise<number> } | undefined} */
let running;
let interrupted = false;

/**
 * Runs a program to its end, with its output on this terminal.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} Its exit code. After `interrupt` it never settles, so that nothing else begins.
 */
export async function run(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', 'inherit', 'inherit'], ...options });
  child.on('error', (error) => console.error(error.message));
  /** @type {Promise<number>} */
  const ended = new Promise((resolve) => {
    child.on('close', (code) => resolve(code === null || code < 0 ? 1 : code));
  });
  running = { child, ended };
  await ended;
  running = undefined;
  return interrupted ? new Promise(() => setInterval(() => {}, 1000)) : ended;
}

/**
 * Passes a signal on to the program that is running.
 * @param {NodeJS.Signals} signal
 * @returns {Promise<number>} Its exit code.
 */
export async function interrupt(signal) {
  interrupted = true;
  running?.child.kill(signal);
  return running?.ended ?? 1;
}

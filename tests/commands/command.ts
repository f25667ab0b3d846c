import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sendSignal } from '../../scripts/processes/daemon.ts';
import { liveMarks } from '../../scripts/system/marks.mjs';
import { root } from '../../scripts/system/paths.mjs';

/** Only its owner may enter it, and its path has a space. */
export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'balcao data '));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a command as a terminal would, in a process group of its own. */
export function runCommand([program, ...args]: string[], settings, options = {}) {
  const { PATH, HOME, NODE_COMPILE_CACHE } = process.env;
  const env = { PATH, HOME, NODE_COMPILE_CACHE, HOST: '127.0.0.1', ...settings };
  const child = spawn(program, args, { cwd: root, env, detached: true, ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = new Promise((resolve) => child.on('close', (code, signal) => resolve(code ?? signal)));
  const signalGroup = (signal) => sendSignal(-Number(child.pid), signal);
  let running = true;
  void ended.then(() => (running = false));
  onTestFinished(async () => {
    if (running) signalGroup('SIGTERM');
    await ended;
  });
  const says = (text) => expect.poll(() => output, { timeout: 90_000 }).toMatch(text);
  return { child, ended, signalGroup, says, output: () => output };
}

export const launcher = (mode) => [process.execPath, 'scripts/launcher/main.ts', mode];

/** The launcher's running processes, by name. */
export const daemonsOf = (dataDir) =>
  Object.fromEntries(
    liveMarks(path.join(dataDir, 'run/daemons')).map(({ file, pid }) => [
      JSON.parse(fs.readFileSync(file, 'utf8')).name,
      pid,
    ]),
  );

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export const statusOf = (port, address = '/api/health') =>
  fetch(`http://127.0.0.1:${port}${address}`).then(
    ({ status }) => status,
    () => 'no answer',
  );

import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenError } from '../services/ports.ts';
import { Refusal, say } from '../system/report.mjs';
import type { Settings } from './settings.ts';

const REMINDER_MS = 20_000;

export async function checkPorts({ mode, port, env }: Settings) {
  for (const wanted of mode === 'start' ? [port] : [port, port + 1]) {
    const error = await listenError(wanted, env.HOST);
    if (!error) continue;
    const role = wanted === port ? '' : " (PORT + 1, for the customer's phone)";
    throw new Refusal(
      error.code === 'EADDRINUSE'
        ? `Port ${wanted}${role} is in use by another program. Stop that, or set PORT to a free one.`
        : `Cannot listen on port ${wanted}${role}: ${error.message}. Check PORT and HOST.`,
    );
  }
}

/** Where this machine reaches what listens on `host`. */
export function localUrl(port: number, host = '0.0.0.0') {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Asks until the answer is 200, and returns its body. */
export async function waitForAnswer(url: string): Promise<string> {
  for (let remindAt = Date.now() + REMINDER_MS; ; await sleep(100)) {
    const { ok, body } = await fetch(url, { signal: AbortSignal.timeout(5000) })
      .then(async (response) => ({ ok: response.ok, body: await response.text() }))
      .catch(() => ({ ok: false, body: 'no answer yet' }));
    if (ok) return body;
    if (Date.now() < remindAt) continue;
    say(`Still waiting for ${url}: ${body.slice(0, 200)}`);
    remindAt = Date.now() + REMINDER_MS;
  }
}

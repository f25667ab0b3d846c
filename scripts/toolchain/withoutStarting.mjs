import fs from 'node:fs';
import { find } from './find.mjs';
import { run } from './run.mjs';

/** Debian asks this script before a package starts its service. Containers usually have one that refuses. */
const POLICY = '/usr/sbin/policy-rc.d';

/**
 * Installs a package without leaving its service listening, now or after a reboot.
 * @param {string | undefined} service
 * @param {() => Promise<unknown>} install
 */
export async function withoutStarting(service, install) {
  if (!service) return void (await install());
  const isOurs = !fs.existsSync(POLICY);
  if (isOurs) fs.writeFileSync(POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    await install();
  } finally {
    if (isOurs) fs.rmSync(POLICY);
  }
  const systemctl = fs.existsSync('/run/systemd/system') && find({ commands: ['systemctl'] });
  if (systemctl) await run(systemctl, ['disable', '--now', service]);
  else await run('/usr/sbin/update-rc.d', [service, 'disable']);
}

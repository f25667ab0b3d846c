import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/services/ports.ts';
import { startServices } from '../support/services.ts';
import { runCommand, statusOf, temporaryFolder } from './command.ts';

test("the image's bundle runs outside the checkout, and holds no sandbox", async () => {
  const cwd = temporaryFolder();
  const bundling = runCommand([process.execPath, 'scripts/boot.mjs', 'bundle', cwd], process.env);
  expect({ code: await bundling.ended, output: bundling.output() }).toMatchObject({ code: 0 });
  const packages = ['api', 'worker'].flatMap((app) =>
    fs.readdirSync(path.join(cwd, app, 'node_modules/.pnpm')),
  );
  expect(packages.join()).toContain('balcao+core');
  expect(packages.filter((name) => /balcao\+sandbox|^vitest|^vite@/.test(name))).toEqual([]);

  const services = await startServices();
  onTestFinished(services.stop);
  const settings = {
    PORT: await freePort(),
    DATA_DIR: path.join(cwd, 'data'),
    DATABASE_URL: services.databaseUrl,
    REDIS_URL: services.redisUrl,
    HEARTBEAT_FILE: path.join(cwd, 'heartbeat'),
  };
  for (const app of ['api', 'worker'])
    runCommand([process.execPath, `${app}/dist/main.mjs`], settings, { cwd });

  await expect.poll(() => statusOf(settings.PORT), { timeout: 60_000 }).toBe(200);
  expect(await (await fetch(`http://127.0.0.1:${settings.PORT}/`)).text()).toContain('id="root"');
  await expect.poll(() => fs.existsSync(settings.HEARTBEAT_FILE)).toBe(true);

  // Through a link, as the image has it.
  fs.symlinkSync('api/dist/cli.mjs', path.join(cwd, 'balcao'));
  await runCommand([process.execPath, 'balcao', 'doctor'], settings, { cwd }).says(/ok +Worker/);
}, 240_000);

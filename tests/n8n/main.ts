// npm run test:n8n: a real n8n runs the manual's workflow against the production build. It is too large for CI.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { query, sql } from '@balcao/core';
import { freePort } from '../../scripts/services/ports.ts';
import { root, toolsFolder } from '../../scripts/system/paths.mjs';
import { startInstall } from '../rig/install.ts';
import { givenShop, until } from '../support/given.ts';

const VERSION = '2.41.1';
const prefix = path.join(toolsFolder, `n8n-${VERSION}`);
const program = path.join(prefix, 'node_modules/n8n/bin/n8n');

function run(command, args, env = process.env) {
  const { status } = spawnSync(command, args, { env, stdio: 'inherit' });
  assert.equal(status, 0, `${command} ${args.join(' ')} failed`);
}

if (!fs.existsSync(program))
  run('npm', [
    'install',
    '--prefix',
    prefix,
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    `n8n@${VERSION}`,
  ]);

const [port, brokerPort, closedPort] = [await freePort(), await freePort(), await freePort()];
const n8nUrl = `http://127.0.0.1:${port}`;
const install = await startInstall({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
try {
  const folder = path.dirname(install.logFile);
  const database = new URL(install.environment.DATABASE_URL);
  await query(sql`CREATE SCHEMA n8n`);
  const off = [
    'DIAGNOSTICS',
    'VERSION_NOTIFICATIONS',
    'TEMPLATES',
    'DYNAMIC_BANNERS',
    'PERSONALIZATION',
    'COMMUNITY_PACKAGES',
    'VERIFIED_PACKAGES',
    'LICENSE_AUTO_RENEW',
  ];
  const env = {
    PATH: process.env.PATH,
    ...Object.fromEntries(off.map((name) => [`N8N_${name}_ENABLED`, 'false'])),
    N8N_DISABLED_MODULES: 'mcp-registry,community-packages,instance-ai,instance-reporting',
    // Whatever it still tried to fetch would go nowhere.
    HTTP_PROXY: `http://127.0.0.1:${closedPort}`,
    HTTPS_PROXY: `http://127.0.0.1:${closedPort}`,
    NO_PROXY: '127.0.0.1,localhost',
    N8N_USER_FOLDER: folder,
    N8N_LISTEN_ADDRESS: '127.0.0.1',
    N8N_PORT: String(port),
    N8N_RUNNERS_BROKER_PORT: String(brokerPort),
    DB_TYPE: 'postgresdb',
    DB_POSTGRESDB_HOST: database.hostname,
    DB_POSTGRESDB_PORT: database.port,
    DB_POSTGRESDB_DATABASE: database.pathname.slice(1),
    DB_POSTGRESDB_USER: database.username,
    DB_POSTGRESDB_PASSWORD: database.password,
    DB_POSTGRESDB_SCHEMA: 'n8n',
  };
  const n8n = (...args) => run(process.execPath, [program, ...args], env);
  function load(kind, text) {
    const file = path.join(folder, `${kind}.json`);
    fs.writeFileSync(file, text);
    n8n(`import:${kind}`, `--input=${file}`);
  }

  const { admin, sales, customer } = await givenShop(install);
  const { token } = await admin.post('/api-keys', { name: 'n8n', permissions: ['messages.send'] });
  const credential = {
    id: 'balcaoApiKey0001',
    name: 'Balcão API key',
    type: 'httpBearerAuth',
    data: { token },
  };
  load('credentials', JSON.stringify([credential]));
  const workflow = fs.readFileSync(path.join(root, 'docs/integrator/n8n-workflow.json'), 'utf8');
  load('workflow', workflow.replace('https://balcao.example.com', install.url));
  n8n('publish:workflow', `--id=${JSON.parse(workflow).id}`);
  await install.add({ name: 'n8n', command: process.execPath, args: [program, 'start'], options: { env } });

  const urlN8N = `${n8nUrl}/webhook/balcao-CHANGE-THIS`;
  // Once the workflow listens, a GET is told to use POST.
  const isListening = async () => /POST/.test(await fetch(urlN8N).then((answer) => answer.text(), String));
  await until(isListening, { timeout: 300_000, interval: 1000 });
  const { id: integrationId } = await admin.post('/queueIntegration', { type: 'n8n', name: 'n8n', urlN8N });
  await admin.put(`/queue/${sales.id}`, { integrationId });

  const ana = customer('Ana');
  for (const [count, text] of ['Oi', 'Cadê meu pedido?'].entries()) {
    await ana.write(text);
    await until(() => ana.inbox().length > count, { timeout: 60_000 });
  }
  assert.deepEqual(ana.inbox(), ['Olá! Como posso ajudar?', 'Vou consultar o seu pedido.']);
  console.log(`n8n ${VERSION} answered both messages:`, ana.inbox());
} catch (error) {
  console.error(fs.readFileSync(install.logFile, 'utf8').slice(-5000));
  throw error;
} finally {
  await install.stop();
}

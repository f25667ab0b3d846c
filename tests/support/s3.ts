import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, inject } from 'vitest';
import { startDaemon } from '../../scripts/processes/daemon.ts';
import { foldersIn } from '../../scripts/processes/orphans.ts';
import { freePort } from '../../scripts/services/ports.ts';
import { programs } from '../../scripts/toolchain/programs.mjs';
import { provide } from '../../scripts/toolchain/provide.mjs';
import { until } from './given.ts';

const BUCKET = 'balcao';

/** SeaweedFS on loopback, checking signatures, with one bucket. */
export async function startS3() {
  const { runFolder } = inject('services');
  const folder = fs.mkdtempSync(path.join(runFolder, 's3-'));
  const credentials = { accessKey: 'balcao', secretKey: randomBytes(16).toString('hex') };
  const identities = [
    { name: 'balcao', credentials: [credentials], actions: ['Admin', 'Read', 'Write', 'List'] },
  ];
  fs.writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    ports[`${part}.port`] = await freePort();
    ports[`${part}.port.grpc`] = await freePort();
  }
  const flags = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.peers': 'none',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 20,
    'volume.minFreeSpace': '0',
    s3: true,
    's3.config': path.join(folder, 's3.json'),
    's3.port.iceberg': 0,
    's3.localSocket': path.join(folder, 's3.sock'),
    'filer.localSocket': path.join(folder, 'filer.sock'),
  };
  const plan = {
    name: 's3',
    command: await provide(programs.seaweedfs),
    args: ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)],
    options: { cwd: folder, env: { HOME: folder } },
    readyLine: /Start Seaweed S3 API Server/,
    stopSignal: 'SIGKILL',
  };
  const daemon = startDaemon(plan, foldersIn(runFolder).marks);
  afterAll(() => daemon.stop());
  await daemon.ready();

  const bucket = `http://127.0.0.1:${ports['filer.port']}/buckets/${BUCKET}`;
  await until(async () => (await fetch(`${bucket}/`, { method: 'POST' }).catch(() => undefined))?.ok);
  return {
    settings: {
      S3_ENDPOINT: `http://127.0.0.1:${ports['s3.port']}`,
      S3_BUCKET: BUCKET,
      S3_ACCESS_KEY_ID: credentials.accessKey,
      S3_SECRET_ACCESS_KEY: credentials.secretKey,
    },
    /** An object's bytes by the server's own way in, or nothing. */
    async peek(name: string) {
      const answer = await fetch(`${bucket}/${name}`);
      return answer.ok ? Buffer.from(await answer.arrayBuffer()) : undefined;
    },
  };
}

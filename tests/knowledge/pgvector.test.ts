import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, expect, inject, it, vi } from 'vitest';
import { startDaemon } from '../../scripts/processes/daemon.ts';
import { foldersIn } from '../../scripts/processes/orphans.ts';
import { preparePostgres } from '../../scripts/services/postgres.ts';
import { toolsFolder } from '../../scripts/system/paths.mjs';
import { find, prefixOf } from '../../scripts/toolchain/find.mjs';
import { run } from '../../scripts/toolchain/run.mjs';
import { ask, balcao, newInstall, scratch } from '../operations/balcao.ts';
import { during } from '../support/ai.ts';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { baseOf, givenEmbeddings, vectorBySubject } from './base.ts';

/** With its own PostgreSQL, which the machine's would be found before. Gives nothing where it cannot be had. */
async function installPgvector() {
  const { folder, receipt } = prefixOf('pgvector');
  if (existsSync(receipt)) return folder;
  const micromamba = find({ commands: ['micromamba'] });
  rmSync(folder, { recursive: true, force: true });
  const places = ['--override-channels', '-c', 'conda-forge', '-r', join(toolsFolder, 'mamba'), '-p', folder];
  const install = ['create', '-qy', ...places, 'postgresql=18', 'pgvector'];
  // It takes seconds, unless the channel stalls.
  if (!micromamba || (await run(micromamba, install, { timeout: 30_000, killSignal: 'SIGKILL' })) !== 0)
    return undefined;
  writeFileSync(receipt, '');
  return folder;
}

/** A server of its own, since the other tests' must be seen to work without the extension. Gives its address. */
async function startWithPgvector() {
  const folder = await installPgvector();
  if (!folder) return undefined;
  vi.stubEnv('PATH', [join(folder, 'bin'), process.env.PATH].join(delimiter));
  const { runFolder } = inject('services');
  const marksFolder = foldersIn(runFolder).marks;
  const { url, plan } = await preparePostgres({
    folder: join(runFolder, 'pgvector'),
    marksFolder,
    settings: ['fsync=off'],
  });
  const daemon = startDaemon(plan, marksFolder);
  afterAll(() => daemon.stop());
  await daemon.ready();
  return url;
}

const DATABASE_URL = await startWithPgvector();
const product = DATABASE_URL && (await startProduct({ settings: { DATABASE_URL } }));

it(
  'finds by meaning alone with pgvector, and its backup restores without it and back',
  { timeout: 120_000 },
  async ({ skip }) => {
    skip(!product, 'PostgreSQL with pgvector is not on this machine');
    during(product.ai.openAi, { embed: vectorBySubject });
    const [ours, theirs] = [await givenCompany(product), await givenCompany(product)];
    await Promise.all([ours, theirs].map(givenEmbeddings));
    const base = baseOf(ours);
    await baseOf(theirs).write(
      'Alheio',
      Array.from({ length: 60 }, (_, n) => `# Zona ${n}\nFrete.`).join('\n'),
    );
    await base.write('Envio', 'O frete é grátis.');
    await base.write('Acordo', 'A entrega nos custa pouco.', 'agents');
    await base.write('Pós-venda', 'A garantia é de um ano.');
    await Promise.all([base.embedded(), baseOf(theirs).embedded()]);

    expect((await base.titlesFor('mandam por motoboy?')).toSorted()).toEqual(['Acordo', 'Envio']);
    expect(await base.titlesFor('mandam por motoboy?', { audience: 'customers' })).toEqual(['Envio']);
    expect(await base.titlesFor('tem pizza?')).toEqual([]);

    const vectors = (url) =>
      ask(url, 'SELECT passage_id, model, md5(embedding::text) FROM knowledge_embeddings ORDER BY 1');
    const plain = await newInstall(product.environment);
    await ask(DATABASE_URL, 'CREATE DATABASE again');
    const again = {
      ...(await newInstall(product.environment)),
      DATABASE_URL: new URL('again', DATABASE_URL).href,
    };
    await ask(again.DATABASE_URL, 'CREATE EXTENSION vector');
    for (const [place, [from, to]] of [
      [product.environment, plain],
      [plain, again],
    ].entries()) {
      const backup = join(scratch, `backup-${place}`);
      expect(await balcao(from, ['backup', backup, '--unencrypted'])).toMatchObject({ code: 0 });
      expect(await balcao(to, ['restore', backup])).toMatchObject({ code: 0 });
      expect(await vectors(to.DATABASE_URL)).toEqual(await vectors(DATABASE_URL));
    }
  },
);

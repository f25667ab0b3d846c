import { readFileSync } from 'node:fs';
import { config, jobsOfKind, query, sql, transaction } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { during } from '../support/ai.ts';
import { startProduct } from '../support/product.ts';
import { adminOfReleased, releasedDatabase } from '../upgrades/released.ts';
import { baseOf } from './base.ts';
import { startSite } from './site.ts';

const { DATABASE_URL, store } = await releasedDatabase();
await store(`
  UPDATE plans SET use_open_ai = true;
  INSERT INTO ai_configurations (company_id, titulo, modulo, arquivo, file_text, created_at, updated_at)
  VALUES (99, 'Crédito', 'Outro', 'regras.txt', 'Exigimos fiador.', now(), now()), (99, 'Vazia', 'Outro', NULL, '', now(), now())`);
const [site, unlisted] = await Promise.all([startSite(), startSite()]);
const product = await startProduct({ settings: { DATABASE_URL, OUTBOUND_ALLOW_HOSTS: site.host } });
const admin = await adminOfReleased(product);
const base = baseOf({ admin, companyId: 99 });

const file = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));

it("has the dealership's text file, as 6.0.0 stored it, and follows its changes", async () => {
  const { sources } = await admin.get('/knowledge');
  expect(sources).toMatchObject([
    { kind: 'linked', title: 'Crédito', audience: 'agents', fileName: 'regras.txt' },
  ]);
  const [{ id }] = sources;
  await base.settled(id);
  expect(await base.search('fiador')).toMatchObject([{ text: 'Exigimos fiador.' }]);
  expect(await admin.outcome('DELETE', `/knowledge/${id}`)).toMatch(/ERR_STILL_IN_USE/);
  expect(await admin.outcome('PUT', `/knowledge/${id}`, { text: 'Outro' })).toBe(
    '400 ERR_SOURCE_OF_OTHER_KIND',
  );

  const attach = (to) =>
    admin.upload(`/ai-configurations/${to}/file`, 'file', [
      { name: 'a.txt', bytes: Buffer.from('Basta holerite.') },
    ]);
  expect((await attach(1)).body).toMatchObject({ arquivo: 'a.txt', fileText: 'Basta holerite.' });
  await admin.put('/ai-configurations/1', { titulo: 'Análise' });
  await attach(2);
  await expect.poll(async () => (await base.titlesFor('holerite')).toSorted()).toEqual(['Análise', 'Vazia']);
  await admin.delete('/ai-configurations/1/file');
  await admin.delete('/ai-configurations/2');
  expect((await admin.get('/knowledge')).sources).toEqual([]);
});

describe('a file', () => {
  it('is read with no other field, and each part of a table that crosses pages has its header', async () => {
    const source = await base.upload('Manual da oficina.pdf', file('manual.pdf'));
    expect(source).toMatchObject({
      status: 'ready',
      title: 'Manual da oficina',
      audience: 'customers',
      unreadPages: 0,
    });
    expect(source.text).toContain('A garantia de fábrica é de três anos');
    const [{ text }] = await base.search('revisão 57');
    expect(text).toContain('| Serviço | Observação | Prazo | Preço |');
    expect(text).toContain('| Revisão 57 | Completa | 1 dia | R$ 257,00 |');
  });

  it('says why it cannot be read', async () => {
    expect(await base.upload('scan.pdf', file('scan.pdf'))).toMatchObject({
      status: 'failed',
      failure: { code: 'ERR_DOCUMENT_SCANNED' },
    });
  });

  it('is given up when reading it takes too much memory', async () => {
    during(config(), { SHEET_READER_MEGABYTES: 20 });
    expect((await base.upload('a.pdf', file('manual.pdf'))).failure.code).toBe('ERR_DOCUMENT_TOO_HEAVY');
  });

  it('is refused at once when it is too large, or missing', async () => {
    const { status, body } = await admin
      .attempt('POST', '/knowledge')
      .set({
        'content-type': 'multipart/form-data; boundary=a',
        'content-length': 60 * 2 ** 20,
        connection: 'close',
      })
      .send('--a');
    expect([status, body.message]).toEqual([413, expect.stringContaining('50 MB')]);
    expect(await admin.outcome('POST', '/knowledge', {})).toBe('400 ERR_FILE_REQUIRED');
  });

  it('answers until its replacement is ready, and goes on if that fails', async () => {
    const { id } = await base.upload('março.txt', 'O capacete custa R$ 100.', { audience: 'agents' });
    const replace = (name, bytes) =>
      admin.attempt('PUT', `/knowledge/${id}`).attach('file', Buffer.from(bytes), name).expect(200);
    const price = async () => (await base.search('capacete')).map(({ text }) => text);
    await replace('abril.docx', 'PK\x03\x04');
    expect(await base.settled(id)).toMatchObject({ status: 'failed', passageCount: 1 });

    await product.worker.stop();
    await replace('abril.txt', 'O capacete custa R$ 110.');
    expect((await replace('maio.txt', 'O capacete custa R$ 120.')).body.status).toBe('reading');
    expect(await price()).toEqual(['O capacete custa R$ 100.']);
    await product.worker.start();
    expect(await base.settled(id)).toMatchObject({
      status: 'ready',
      failure: null,
      title: 'maio',
      audience: 'agents',
    });
    expect(await price()).toEqual(['O capacete custa R$ 120.']);
  });

  it("does not give customers the agents' file that it replaces", async () => {
    const { id } = await base.upload('luvas.txt', 'A luva nos custa R$ 10.', { audience: 'agents' });
    await admin
      .attempt('PUT', `/knowledge/${id}`)
      .field('audience', 'customers')
      .attach('file', Buffer.from('PK\x03\x04'), 'luvas.docx')
      .expect(200);
    expect(await base.settled(id)).toMatchObject({ status: 'failed', audience: 'customers' });
    expect(await base.search('luva', { audience: 'customers' })).toEqual([]);
  });
});

describe('a site', () => {
  const add = async (url) => base.settled((await admin.post('/knowledge/sites', { url })).id);
  const page = (body) => `<html><nav>Menu</nav>${body}<footer>Rua Azul, 10</footer></html>`;
  const links = (...addresses) => addresses.map((address) => `<a href="${address}"></a>`).join('');

  it('is read below its address as robots.txt allows, and again each day', async () => {
    site.pages = {
      '/robots.txt': 'User-agent: *\nDisallow: /\n\nUser-agent: Balcao\nDisallow: /ajuda/interno',
      '/ajuda': [301, { location: '/ajuda/' }],
      '/ajuda/': page(
        `<h1>Ajuda</h1>${links('frete?utm_source=a#b', 'trocas', 'interno', 'atalho', 'fora', 'oculta', 'sumiu', '/ajudante', `http://${unlisted.host}/ajuda/`)}`,
      ),
      '/ajuda/frete': Buffer.from(
        page('<h1>Frete</h1><p>É grátis até Ribeirão, não há exceção.</p>'),
        'latin1',
      ),
      '/ajuda/trocas': page('<h1>Trocas</h1><p>Em sete dias.</p>'),
      '/ajuda/atalho': [302, { location: '/ajuda/interno/2' }],
      '/ajuda/fora': [302, { location: `http://${unlisted.host}/ajuda/` }],
      '/ajuda/oculta': page('<meta name="robots" content="noindex"><p>Rascunho</p>'),
    };
    const source = await add(`http://${site.host}/ajuda`);
    expect(source).toMatchObject({ status: 'ready', pageCount: 3, unreadPages: 0 });
    expect(await base.textsOf(source)).toEqual([
      'Ajuda',
      'Rua Azul, 10',
      'Frete\nÉ grátis até Ribeirão, não há exceção.',
      'Trocas\nEm sete dias.',
    ]);
    expect(await base.search('ribeirao')).toMatchObject([{ url: `http://${site.host}/ajuda/frete` }]);
    expect(site.asked.filter((path) => /interno|ajudante/.test(path))).toEqual([]);
    expect(unlisted.asked).toEqual([]);

    site.pages['/ajuda/frete'] = [503];
    await admin.post(`/knowledge/${source.id}/refresh`);
    expect(await base.settled(source.id)).toMatchObject({
      status: 'failed',
      failure: { code: 'ERR_OUTSIDE_REFUSED' },
    });
    expect(await base.search('ribeirao')).toHaveLength(1);

    Object.assign(site.pages, {
      '/ajuda/frete': [404],
      '/ajuda/trocas': page('<h1>Trocas</h1><p>Em trinta dias.</p>'),
    });
    await query(
      sql`UPDATE knowledge_sources SET updated_at = updated_at - interval '25 hours', read_at = read_at - interval '49 hours'`,
    );
    await transaction(jobsOfKind('recurring').find(({ name }) => name === 'refreshSites').run);
    expect(await admin.get('/alerts')).toContainEqual(expect.objectContaining({ kind: 'staleSite' }));
    expect(await base.textsOf(await base.settled(source.id))).toEqual([
      'Ajuda',
      'Rua Azul, 10',
      'Trocas\nEm trinta dias.',
    ]);
  });

  it.each([
    ['ERR_SITE_FORBIDS', { '/robots.txt': 'User-agent: *\nDisallow: /', '/': page('Oi') }],
    ['ERR_OUTSIDE_REFUSED', { '/robots.txt': [500], '/': page('Oi') }],
    ['ERR_SITE_NOT_FOUND', {}],
    ['ERR_SITE_MOVED', { '/': [301, { location: `http://${unlisted.host}/` }] }],
    ['ERR_SITE_EMPTY', { '/': '<title>Loja</title><div id="app"></div><script>draw()</script>' }],
  ])('fails with %s', async (code, pages) => {
    site.pages = pages;
    expect((await add(`http://${site.host}`)).failure.code).toBe(code);
  });

  it('is not read on a private network', async () => {
    expect((await add(`http://${unlisted.host}`)).failure.code).toBe('ERR_OUTSIDE_PRIVATE');
    expect(unlisted.asked).toEqual([]);
  });
});

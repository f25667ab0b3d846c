import { query, sql } from '@balcao/core';
import { csv, upload } from '../contacts/sheets.ts';
import { signIn } from '../support/given.ts';
import { until } from '../support/until.ts';
import { seedContacts } from './data/contacts.ts';
import { BIG_COMPANY } from './data/seed.ts';
import { judgeCall } from './reads.ts';
import { progress } from './report.ts';
import { timed } from './timing.ts';

const [CONTACTS, IMPORTED] = [1_000_000, 100_000];

const where = (field, op, value?) => ({ field, op, value });
const segmentsWith = (tagId) => ({
  'a city, a choice, an amount, a flag and a tag': [
    where('cidade', 'is', 'Campinas'),
    where('plano', 'is', ['Ouro', 'Prata']),
    where('renda', 'atLeast', 5000),
    where('fiel', 'is', true),
    where('tag', 'is', tagId),
  ],
  'birthday this week, and four more': [
    where('nascimento', 'anniversary', 'week'),
    where('plano', 'isNot', 'Básico'),
    where('filhos', 'atLeast', 1),
    where('optedOut', 'is', false),
    where('wroteAt', 'isEmpty'),
  ],
  'ranges and flags alone': [
    where('renda', 'atLeast', 8000),
    where('filhos', 'atMost', 2),
    where('fiel', 'is', true),
    where('compra', 'atLeast', '2025-06-01'),
    where('valor1', 'atLeast', 20),
  ],
});

export async function measureContacts(install, only) {
  await seedContacts(CONTACTS, (share) => progress('Seeding the contacts', share));
  const admin = await signIn(install, `0@company${BIG_COMPANY}.test`);
  const parts = { segments: measureSegments, export: measureExport, import: measureImport };
  const figures = [];
  for (const [name, measure] of Object.entries(parts))
    if (only.test(name)) figures.push(...(await measure(install, admin)));
  return figures;
}

async function measureSegments(install, admin) {
  const figureOf = await judgeCall(install, admin);
  const [{ id: tagId }] = await query(sql`SELECT min(id) AS id FROM tags`);
  const figures = [];
  for (const [name, all] of Object.entries(segmentsWith(tagId))) {
    const { id } = await admin.post('/segments', { name, filter: { all } });
    const { count } = await admin.get(`/segments/${id}`);
    figures.push(
      await figureOf(`First page: ${name}`, `/contacts?segmentId=${id}&isCounted=false`, 8, 40),
      await figureOf(`Count (${count}): ${name}`, `/contacts/count?segmentId=${id}`, 100, 9),
    );
    await admin.delete(`/segments/${id}`);
  }
  return figures;
}

async function measureExport(install, admin) {
  const [api] = install.apis;
  const sizes = [];
  let [bytes, lines] = [0, 0];
  const seconds = await timed(async () => {
    const response = await fetch(
      `${install.url}/api/contacts/export?filter=${JSON.stringify({ all: [where('plano', 'is', 'Ouro')] })}`,
      {
        headers: { Authorization: `Bearer ${admin.token}` },
      },
    );
    for await (const chunk of response.body) {
      bytes += chunk.length;
      for (const byte of chunk) if (byte === 10) lines++;
      if (lines > sizes.length * 2500) sizes.push(api.megabytes());
    }
  });
  const [early, late] = [Math.max(...sizes.slice(0, 20)), Math.max(...sizes)];
  return [
    {
      work: 'Export of a quarter of them',
      result: `${lines - 1} rows, ${(bytes / 1e6).toFixed(0)} MB, in ${(seconds / 1000).toFixed(0)} s. The API's peak: ${early.toFixed(0)} MB in the first fifth, ${late.toFixed(0)} MB in all`,
      target: 'at most 30 MB more after the first fifth',
      isMet: lines > CONTACTS / 5 && late - early <= 30,
    },
  ];
}

async function measureImport(_install, admin) {
  const rows = Array.from(
    { length: IMPORTED },
    (_, n) =>
      `Pessoa ${n};${5521970000001 + n};p${n}@example.test;Campinas ${n % 300};Ouro;05/03/1990;1.500,00`,
  );
  let report;
  const time = await timed(async () => {
    const { id } = (
      await upload(admin, csv('Nome;Celular;E-mail;Cidade;Plano;Nascimento;Renda', rows.join('\r\n')))
    ).body;
    await until(async () => (report = await admin.get(`/imports/${id}`)).status !== 'running', {
      timeout: 600_000,
      interval: 250,
    });
  });
  // So that kept data is the same for the next run.
  const undoing = await timed(async () => {
    await admin.post(`/imports/${report.id}/undo`);
    await until(async () => (await admin.get(`/imports/${report.id}`)).undo === 'done', {
      timeout: 600_000,
      interval: 250,
    });
  });
  return [
    {
      work: 'Import of 100,000 rows of 7 columns into that company',
      result: `${report.added + report.updated} saved in ${(time / 1000).toFixed(1)} s, and undone in ${(undoing / 1000).toFixed(0)} s`,
      target: 'under 30 s',
      isMet: report.refused === 0 && time < 30_000,
    },
  ];
}

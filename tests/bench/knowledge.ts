import { setTimeout as sleep } from 'node:timers/promises';
import { createDeflate } from 'node:zlib';
import { database, query, sql } from '@balcao/core';
import { writePdf } from '../../packages/sandbox/src/demo/writePdf.ts';
import { baseOf } from '../knowledge/base.ts';
import { requestOk } from '../rig/request.ts';
import { givenShop } from '../support/given.ts';
import { judgeCall } from './reads.ts';
import { progress } from './report.ts';
import { crowdOn } from './stage.ts';
import { median, timed } from './timing.ts';

const MB = 2 ** 20;
const VOCABULARY = 30_000;
const [FILES, IN_A_FILE, ARTICLES, IN_AN_ARTICLE] = [30, 3000, 1000, 10];

const SYLLABLES =
  'ba be bi bo bu ca ce ci co cu da de di do du fa fe fi fo fu la le li lo lu ma me mi mo mu'.split(' ');
const wordAt = (rank) =>
  `${[1, 30, 900, 27_000].map((unit) => SYLLABLES[Math.floor(rank / unit) % 30]).join('')}t`;

let state = 22;
const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
/** By Zipf's law, less the twenty commonest, which would be words such as "de". The first is in a third of the passages. */
const anyWord = () => wordAt(Math.floor(20 * (VOCABULARY / 20) ** random()) - 20);
const wordsOf = (count) => Array.from({ length: count }, anyWord).join(' ');
const passagesOf = (count) =>
  Array.from({ length: count }, () => `O ${wordsOf(30)} para uma ${wordsOf(30)}.`).join('\n\n');

async function measureSearch(install, shop) {
  const base = baseOf(shop);
  for (let n = 0; n < FILES; n++) {
    await base.upload(`${n}.txt`, passagesOf(IN_A_FILE));
    progress('Filling the knowledge base', (n + 1) / FILES);
  }
  for (let n = 0; n < ARTICLES; n++) await base.write(wordsOf(3), passagesOf(IN_AN_ARTICLE));
  await database().query('VACUUM ANALYZE knowledge_terms, knowledge_passages, knowledge_sources');
  const [{ count }] = await query(
    sql`SELECT count(*) FROM knowledge_passages WHERE company_id = ${shop.companyId}`,
  );

  const judge = await judgeCall(install, shop.agent);
  const questions = {
    'one rare word': wordAt(9000),
    'a question of five words': [10, 60, 300, 1500, 8000].map(wordAt).join(' '),
    'the same, with two typos': `${[10, 60, 300].map(wordAt).join(' ')} x${wordAt(1500)} ${wordAt(8000).slice(1)}`,
    'the three commonest words': [0, 1, 2].map(wordAt).join(' '),
  };
  const figures = [];
  for (const [name, q] of Object.entries(questions)) {
    const work = `A search over ${count.toLocaleString('en')} passages: ${name}`;
    figures.push(await judge(work, `/knowledge/search?q=${encodeURIComponent(q)}`, 20, 60));
  }
  return figures;
}

async function measurePdf(install, shop) {
  const base = baseOf(shop);
  const customers = await crowdOn(install, shop, shop.line, 5);
  async function watchWhile(work) {
    const [lists, messages] = [[], []];
    const done = { isDone: false };
    void work.finally(() => (done.isDone = true));
    for (; !done.isDone; await sleep(50)) {
      lists.push(await timed(() => requestOk(`${install.url}/api/tickets`, shop.admin)));
      await sleep(50);
      messages.push(await customers.write(messages.length));
    }
    return [median(lists), median(messages)];
  }
  const pdf = writePdf(
    Array.from({ length: 300 }, () => Array.from({ length: 48 }, (_, n) => (n % 8 === 7 ? '' : wordsOf(9)))),
  );

  await watchWhile(sleep(3000));
  const alone = await watchWhile(sleep(5000));
  let source;
  const reading = timed(async () => (source = await base.upload('manual.pdf', pdf)));
  const [list, message] = (await watchWhile(reading)).map((time, place) => time / alone[place]);
  customers.leave();
  const seconds = (await reading) / 1000;
  return {
    work: 'A PDF of 300 pages',
    result: `${source.status} in ${seconds.toFixed(1)} s; meanwhile, list ${list.toFixed(1)}×, incoming message ${message.toFixed(1)}×`,
    target: 'ready within 30 s, and medians at most 2× those alone',
    isMet: source.status === 'ready' && seconds < 30 && list <= 2 && message <= 2,
  };
}

/** One page, whose content unpacks to so many megabytes. */
async function swollenPdf(megabytes) {
  const packing = createDeflate();
  for (let n = 0, blank = Buffer.alloc(MB, ' '); n < megabytes; n++) packing.write(blank);
  const packed = Buffer.concat(await packing.end().toArray()).toString('latin1');
  const content = `<</Length ${packed.length}/Filter/FlateDecode>>\nstream\n${packed}\nendstream`;
  return Buffer.from(
    writePdf([[]])
      .toString('latin1')
      .replace(/<<\/Length.*endstream/s, () => content),
    'latin1',
  );
}

async function measureRefusals(shop) {
  const cases = [
    ['A file of 60 MB', 'a.txt', Buffer.alloc(60 * MB, 'a'), 'ERR_FILE_TOO_LARGE', 3],
    [
      'A text of 45 million characters',
      'a.txt',
      Buffer.alloc(45 * MB, 'revisão ', 'latin1'),
      'ERR_DOCUMENT_TOO_LONG',
      30,
    ],
    ['A PDF that unpacks to 2 GB', 'a.pdf', await swollenPdf(2048), 'ERR_DOCUMENT_TOO_HEAVY', 30],
  ] as const;
  const figures = [];
  for (const [work, name, bytes, expected, seconds] of cases) {
    let code;
    const time = await timed(async () => {
      const { body } = await shop.admin.upload('/knowledge', 'file', [{ name, bytes }]);
      code = body.error ?? (await baseOf(shop).settled(body.id)).failure?.code;
    });
    const isMet = code === expected && time < seconds * 1000;
    figures.push({
      work,
      result: `${code} in ${time.toFixed(0)} ms`,
      target: `refused within ${seconds} s`,
      isMet,
    });
  }
  return figures;
}

/** Give it an install under the memory cap. */
export async function measureKnowledge(install) {
  const shop = await givenShop(install);
  return [
    await measurePdf(install, shop),
    ...(await measureRefusals(shop)),
    ...(await measureSearch(install, await givenShop(install))),
  ];
}

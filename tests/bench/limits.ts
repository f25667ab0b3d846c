import { once } from 'node:events';
import http from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import xlsx from 'xlsx';
import { longCsv, upload, workbook } from '../contacts/sheets.ts';
import { request } from '../rig/request.ts';
import { givenShop } from '../support/given.ts';
import { until } from '../support/until.ts';
import { progress } from './report.ts';

const MB = 2 ** 20;
export const HEAP_CAP_MB = 384;
/** For what must be unpacked or read before it can be refused. */
const SLOW_REFUSAL_MS = 30_000;
const QUICK_REFUSAL_MS = 3000;

function* filler(size: number) {
  const piece = Buffer.alloc(Math.min(size, MB), 'a');
  for (let left = size; left > 0; left -= MB) yield piece.subarray(0, Math.min(left, MB));
}

function* formOf(field: string, sizes: number[]) {
  for (const size of sizes) {
    yield `--edge\r\nContent-Disposition: form-data; name="${field}"; filename="a.bin"\r\n\r\n`;
    yield* filler(size);
    yield '\r\n';
  }
  yield '--edge--\r\n';
}

/** Sends with no length declared, so that the server must find out by reading. Stops at the answer. */
async function stream(url: string, token: string, type: string, pieces) {
  const call = http.request(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': type },
  });
  Readable.from(pieces).pipe(call);
  const [response] = await once(call, 'response');
  call.on('error', () => {});
  const { error = '' } = JSON.parse(Buffer.concat(await response.toArray()).toString());
  call.destroy();
  return `${response.statusCode} ${error}`.trim();
}

const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);

/** A small file that unpacks to so many bytes. */
function swollenWorkbook(size: number) {
  const archive = xlsx.CFB.read(
    workbook('xlsx', [
      ['Nome', 'Número'],
      ['Ana', '5531988770101'],
    ]),
    { type: 'buffer' },
  );
  for (let n = 0; n * 50 * MB < size; n++)
    xlsx.CFB.utils.cfb_add(
      archive,
      `/xl/media/${n}.bin`,
      Buffer.alloc(Math.min(50 * MB, size - n * 50 * MB)),
    );
  return Buffer.from(xlsx.CFB.write(archive, { fileType: 'zip', type: 'buffer', compression: true }));
}

/** Each limit at its default, just under and far over. */
export async function measureLimits(install, only: RegExp) {
  const shop = await givenShop(install);
  const { admin, agent } = shop;
  const { ticket, customer } = await shop.attending();
  const replyUrl = `${install.url}/api/messages/${ticket.id}`;
  const json = (...pieces) =>
    stream(
      replyUrl,
      agent.token,
      'application/json',
      pieces.flatMap((piece) => (typeof piece === 'string' ? [piece] : [...piece])),
    );
  const padded = (size) => json('{"body":"Oi","padding":"', filler(size), '"}');
  const deep = (levels) => json(`{"body":"Oi","padding":${nested(levels - 1)}}`);
  const text = (length) => json('{"body":"', filler(length), '"}');
  const form = (url, token, field, sizes) =>
    stream(url, token, 'multipart/form-data; boundary=edge', formOf(field, sizes));
  const files = (sizes) => form(replyUrl, agent.token, 'medias', sizes);

  let start = 0;
  /** Accepted means that it was read whole, and its rows have begun to be saved. */
  const sheet = (make) => async () => {
    const bytes = make();
    start = performance.now();
    const { status, body } = await upload(admin, bytes);
    if (body.error) return `${status} ${body.error}`;
    const report = await until(
      async () => {
        const run = await admin.get(`/imports/${body.id}`);
        return run.status !== 'running' && run;
      },
      { timeout: 600_000, interval: 250 },
    );
    return report.status === 'done' ? '200' : `failed ${report.error}`;
  };
  const wideCsv = (size) =>
    Buffer.from(
      `nome;numero;nota\n${Array.from({ length: size / 256 }, (_, n) => `Pessoa;${5531970000001 + n};`.padEnd(255, 'a')).join('\n')}`,
    );
  async function burst(count) {
    await sleep(1500);
    const send = () =>
      request(`${install.url}/api/messages/send`, {
        token: shop.system.token,
        body: { number: customer.number, body: 'Oi' },
      });
    const refused = (await Promise.all(Array.from({ length: count }, send))).find(
      ({ status }) => status !== 200,
    );
    return refused ? `${refused.status} ${JSON.parse(refused.bytes).error}` : '200';
  }

  const limits = [
    ['JSON body, 1 MB', () => padded(MB - 100), () => padded(500 * MB), 'ERR_BODY_TOO_LARGE'],
    ['JSON depth, 32', () => deep(32), () => deep(400_000), 'ERR_BODY_TOO_DEEP'],
    ['Message text, 65,536', () => text(65_536), () => text(1_000_000), 'ERR_MESSAGE_TOO_LONG'],
    [
      'Upload, 100 MB',
      () => files([100 * MB - 1]),
      () => files([5000 * MB]),
      'ERR_FILE_TOO_LARGE',
      SLOW_REFUSAL_MS,
    ],
    [
      'Files in a message, 10',
      () => files(Array(10).fill(10)),
      () => files(Array(10_000).fill(10)),
      'ERR_TOO_MANY_FILES',
    ],
    [
      'Spreadsheet, 50 MB',
      sheet(() => wideCsv(49 * MB)),
      () => form(`${install.url}/api/contacts/import`, admin.token, 'file', [5000 * MB]),
      'ERR_FILE_TOO_LARGE',
      SLOW_REFUSAL_MS,
    ],
    [
      'Spreadsheet unpacked, 150 MB',
      sheet(() => swollenWorkbook(149 * MB)),
      sheet(() => swollenWorkbook(600 * MB)),
      'ERR_SHEET_UNPACKS_TOO_LARGE',
      SLOW_REFUSAL_MS,
    ],
    [
      'Spreadsheet rows, 500,000',
      sheet(() => longCsv(500_000)),
      sheet(() => longCsv(1_600_000)),
      'ERR_SHEET_TOO_MANY_ROWS',
      SLOW_REFUSAL_MS,
    ],
    [
      'External API, 100 a second',
      () => burst(100),
      () => burst(600),
      'ERR_TOO_MANY_REQUESTS',
      SLOW_REFUSAL_MS,
    ],
  ];
  const figures = [];
  const wanted = limits.filter(([name]) => only.test(`Limit: ${String(name)}`));
  for (const [name, under, over, code, patience = QUICK_REFUSAL_MS] of wanted) {
    const accepted = await under();
    start = performance.now();
    const refused = await over();
    const time = performance.now() - start;
    figures.push({
      work: `Limit: ${String(name)}`,
      result: `under: ${accepted}; far over: ${refused} in ${time.toFixed(0)} ms`,
      target: `refused within ${patience / 1000} s`,
      isMet: accepted === '200' && refused.endsWith(code) && time < patience,
    });
    progress('Limits', figures.length / wanted.length);
  }
  return figures;
}

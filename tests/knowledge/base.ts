import { query, sql } from '@balcao/core';
import { until } from '../support/until.ts';

const PATIENCE = { timeout: 120_000 };

/** A company's knowledge base, as its admin uses it. */
export function baseOf({ admin, companyId }) {
  const settled = (id) =>
    until(async () => {
      const source = await admin.get(`/knowledge/${id}`);
      return source.status !== 'reading' && source;
    }, PATIENCE);
  const send = async (name, bytes, fields = {}) =>
    (await admin.upload('/knowledge', 'file', [{ name, bytes: Buffer.from(bytes) }], fields).expect(200))
      .body;
  const search = async (q, more = {}, caller = admin) =>
    (await caller.get(`/knowledge/search?${new URLSearchParams({ q, ...more }).toString()}`)).passages;
  return {
    settled,
    send,
    search,
    upload: async (name, bytes, fields = {}) => settled((await send(name, bytes, fields)).id),
    write: (title, text, audience?) => admin.post('/knowledge/articles', { title, text, audience }),
    titlesFor: async (q, more = {}) => (await search(q, more)).map(({ source }) => source),
    textsOf: async ({ id }) =>
      (await admin.get(`/knowledge/${id}/passages`)).passages.map(({ text }) => text),
    embedded: () =>
      until(async () => {
        const waiting = sql`SELECT FROM jobs WHERE company_id = ${companyId} AND name = 'embedPassages'`;
        return (await query(waiting)).length === 0;
      }, PATIENCE),
  };
}

export const givenEmbeddings = async (company) =>
  company.admin.post('/prompt', {
    name: 'Loja',
    prompt: 'Venda.',
    apiKey: 'sk-1',
    queueId: (await company.queue()).id,
  });

const SUBJECTS = [/entreg|frete|motoboy/i, /pag|pix|dinheiro/i, /garantia|defeito/i];

/** In place of a model: an axis for each subject, and one for everything else. */
export function vectorBySubject(text: string): number[] {
  const axes = SUBJECTS.map((subject) => Number(subject.test(text)));
  return [...axes, Number(!axes.includes(1))];
}

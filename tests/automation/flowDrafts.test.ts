import { defaultSchedules } from '@balcao/contracts';
import { DAY, query, sql } from '@balcao/core';
import { expect, it } from 'vitest';
import { asks, does, draw, givenDraft, givenFlow, inLine, says } from '../support/flows.ts';
import { givenCompany } from '../support/given.ts';
import { picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const [ours, theirs] = [await givenCompany(product), await givenCompany(product)];
const { admin } = ours;
await admin.post('/contact-fields', { label: 'Sem valor', type: 'text' });
const field = await admin.post('/contact-fields', {
  key: 'porte',
  label: 'Porte',
  type: 'choice',
  choices: ['Pequeno', 'Grande'],
});

const refusalOf = async (...call) => (await admin.attempt(...call)).body.message;
const importing = (who, text) =>
  who.upload('/flows/import', 'file', [{ name: 'fluxo.json', bytes: Buffer.from(text) }]);

/** Plays the customer's messages through a draft, and gives the lines of each. */
async function simulated(flowId, texts, more = {}) {
  const answers = [];
  for (const text of texts)
    answers.push(await admin.post('/bots/simulate', { flowId, text, state: answers.at(-1)?.state, ...more }));
  return answers.map(({ lines }) => lines);
}
const saidIn = (lines) => lines.filter(({ kind }) => kind === 'said').map(({ text }) => text);

it('marks each problem on its step, and publishes nothing that has one', async () => {
  const foreign = await theirs.queue();
  const off = await admin.post('/flows', { name: 'Desligado' });
  await givenFlow(admin, inLine([says('Oi')], [{ kind: 'keyword', words: ['Preço'] }]), 'Preços');
  const draft = await givenDraft(
    admin,
    inLine(
      [
        says('Oi, {{nmoe}}'),
        asks('Quanto?', 'money', 'porte'),
        { type: 'request', method: 'GET', url: 'https://{{porte}}.example.test/' },
        { type: 'flow', flowId: off.id },
        does('ticket.assign', { queueId: foreign.id }),
        says('', { files: [{ id: 1, name: 'alheio.pdf' }] }),
        says('De novo', { next: { next: 's6' } }),
        says('Solto'),
      ],
      [{ kind: 'keyword', words: ['preco'] }],
    ),
  );
  expect(draft.problems.map(({ stepId, code }) => `${stepId} ${code}`).toSorted()).toEqual([
    'null startTaken',
    's0 unknownVariable',
    's1 unfitField',
    's2 badUrl',
    's3 flowOff',
    's4 gone',
    's5 noFile',
    's6 endless',
    's7 unreachable',
  ]);
  expect(await refusalOf('POST', `/flows/${draft.id}/publish`, {})).toBe('A variável {{nmoe}} não existe.');
  expect((await admin.attempt('PUT', `/flows/${draft.id}`, { isOn: true })).body.error).toBe('ERR_FLOW_OFF');
});

it("takes a repeated save, and refuses one over a colleague's", async () => {
  const { id, revision } = await givenDraft(admin, inLine([says('Um')]));
  const save = (text) =>
    admin.attempt('PUT', `/flows/${id}/draft`, { revision, graph: inLine([says(text)]) });
  expect([(await save('Dois')).status, (await save('Dois')).status, (await save('Três')).body.error]).toEqual(
    [200, 200, 'ERR_FLOW_CHANGED'],
  );
  expect((await admin.attempt('POST', `/flows/${id}/publish`, { revision })).body.error).toBe(
    'ERR_FLOW_CHANGED',
  );
  expect((await admin.get(`/flows/${id}/draft`)).graph.steps[0].text).toBe('Dois');
});

it('keeps what a published flow needs from going unnoticed', async () => {
  const queue = await ours.queue();
  const inner = await givenFlow(
    admin,
    inLine([asks('Porte?', 'text', 'porte'), { type: 'handOver', queueId: queue.id }]),
    'Interno',
  );
  const outer = await givenFlow(admin, inLine([{ type: 'flow', flowId: inner.id }]), 'Externo');
  expect(await refusalOf('DELETE', `/contact-fields/${field.id}`)).toContain('fluxos (Interno)');
  expect(await refusalOf('PUT', `/contact-fields/${field.id}`, { type: 'date' })).toContain(
    'fluxos (Interno)',
  );
  expect(await refusalOf('PUT', `/flows/${inner.id}`, { isOn: false })).toContain('fluxos (Externo)');
  expect(await refusalOf('DELETE', `/queue/${queue.id}`)).toContain('fluxos (Interno)');
  for (const { id } of [outer, inner]) await admin.delete(`/flows/${id}`);
});

it('simulates a draft, lights its path, and stores nothing', async () => {
  const { id } = await givenDraft(
    admin,
    inLine([
      { type: 'hours', next: { open: 's1' } },
      asks('Porte?', 'text', 'porte', { timeoutSeconds: 60, next: { next: 's2', timeout: 'late' } }),
      {
        type: 'condition',
        filter: { all: [{ field: 'porte', op: 'is', value: 'Grande' }] },
        next: { yes: 's3' },
      },
      { type: 'wait', seconds: 120 },
      does('deal.create', { title: 'Porte {{porte}}' }, { next: {} }),
      says('Sumiu?', { id: 'late' }),
    ]),
  );
  const [, answered] = await simulated(id, ['Oi', 'é grande']);
  expect(answered.filter(({ exit }) => exit).map(({ stepId, exit }) => `${stepId} ${exit}`)).toEqual([
    's1 next',
    's2 yes',
    's3 next',
    's4 next',
  ]);
  expect(answered.filter(({ kind }) => kind !== 'step')).toEqual([
    { kind: 'saved', label: 'Porte', value: 'Grande' },
    { kind: 'waited', seconds: 120 },
    { kind: 'acted', action: 'deal.create', input: { title: 'Porte Grande' } },
    { kind: 'said', text: 'Uma pessoa da nossa equipe vai continuar seu atendimento.' },
    { kind: 'noted', text: 'Respostas do cliente\nPorte: Grande' },
    { kind: 'finished' },
  ]);
  expect(saidIn((await simulated(id, ['Oi', undefined]))[1])).toEqual(['Sumiu?']);
  expect(
    await query(sql`SELECT FROM contacts UNION ALL SELECT FROM deals UNION ALL SELECT FROM flow_passages`),
  ).toEqual([]);
});

it('goes by the hours, by a reply in time, and by the weights of a split', async () => {
  await admin.put(`/companies/${ours.companyId}/schedules`, { schedules: defaultSchedules });
  const branches = [
    { id: 'rare', weight: 1 },
    { id: 'usual', weight: 100 },
  ];
  const { id } = await givenDraft(
    admin,
    inLine([
      { type: 'hours', next: { open: 's1', closed: 's2' } },
      { type: 'waitForReply', seconds: 60, next: {} },
      { type: 'split', branches, next: {} },
    ]),
  );
  const exitsAt = async (at, texts) =>
    (await simulated(id, texts, { at })).flat().flatMap(({ exit }) => exit ?? []);
  expect(await exitsAt('2027-03-02T10:00', ['Oi', 'Aqui'])).toEqual(['open', 'replied']);
  expect(await exitsAt('2027-03-02T10:00', ['Oi', undefined])).toEqual(['open', 'timeout']);
  const atNight = (
    await Promise.all(Array.from({ length: 20 }, () => exitsAt('2027-03-02T23:00', ['Oi'])))
  ).map(String);
  // Ten or more of the rare branch have a chance of one in 10^14.
  expect(atNight.filter((exits) => exits === 'closed,usual').length).toBeGreaterThan(10);
});

it("turns a queue's menu into a flow that says the same", async () => {
  const [queue, parts] = [
    await ours.queue({ name: 'Oficina', greetingMessage: 'O que precisa?' }),
    await ours.queue({ name: 'Peças' }),
  ];
  const add = (title, message, more = {}) =>
    admin.post('/queue-options', { queueId: queue.id, title, message, ...more });
  const service = await add('Revisão', 'Qual?');
  await add('Peças', 'Um instante.', { transferQueueId: parts.id });
  for (const title of ['1.000 km', '6.000 km']) await add(title, 'É gratuita.', { parentId: service.id });

  const flow = await admin.post('/flows/from-menu', { queueId: queue.id });
  expect(await admin.post(`/flows/${flow.id}/publish`, {})).toMatchObject({
    name: 'Menu Oficina',
    starts: [{ kind: 'queue', queueId: queue.id }],
  });
  const top = ['O que precisa?\n\n*1* - Revisão\n*2* - Peças'];
  const lines = await simulated(flow.id, ['Oi', '1', 'voltar', 'peças']);
  expect(lines.map(saidIn)).toEqual([
    top,
    ['Qual?\n\n*1* - 1.000 km\n*2* - 6.000 km\n*3* - Voltar'],
    top,
    ['Um instante.'],
  ]);
  expect(lines.at(-1)).toContainEqual({ kind: 'queued', queue: 'Peças' });
  expect(await refusalOf('POST', '/flows/from-menu', { queueId: parts.id })).toBe('Esta fila não tem menu.');
});

it('exports no secret, and imports into another company by names', async () => {
  const [sales, support] = [await ours.queue({ name: 'Vendas' }), await ours.queue({ name: 'Suporte' })];
  const theirSales = await theirs.queue({ name: 'Vendas' });
  const url = 'https://erp.example.test/a?api_key=aberta&de={{porte}}';
  const secret = await admin.post('/flows/secrets', { url, secret: 'selada' });
  const request = {
    type: 'request',
    method: 'POST',
    url,
    body: '{"token": "aberta"}',
    secrets: [{ place: 'header', name: 'X-Key', ...secret }],
  };
  const { id } = await givenDraft(
    admin,
    inLine([
      request,
      does('ticket.assign', { queueId: sales.id }),
      { type: 'handOver', queueId: support.id },
    ]),
    'Levado',
  );
  const exported = JSON.stringify(await admin.get(`/flows/${id}/export`), null, 2);
  expect(exported).not.toMatch(/aberta|selada/);

  const { body: flow } = await importing(theirs.admin, `\uFEFF${exported.replaceAll('\n', '\r\n')}`);
  const { graph, problems } = await theirs.admin.get(`/flows/${flow.id}/draft`);
  expect(graph.steps[1].input).toEqual({ queueId: theirSales.id });
  expect(problems).toEqual([
    { stepId: 's0', code: 'noSecret', name: 'X-Key' },
    { stepId: 's2', code: 'gone' },
  ]);
  expect(await theirs.admin.get('/contact-fields')).toMatchObject([
    { key: 'porte', choices: ['Pequeno', 'Grande'] },
  ]);
  expect((await importing(admin, exported)).body).toMatchObject({ name: 'Levado 2', isOn: false });
});

const fileOf = (steps) => JSON.stringify({ format: 'balcao-flow-1', name: 'Ruim', graph: inLine(steps) });
it.each([
  ['cut short', fileOf([says('Oi')]).slice(0, 40), /não é um fluxo exportado.*JSON/],
  ["another program's", '{"nodes": []}', /não é um fluxo exportado/],
  ['of an unknown step', fileOf([{ type: 'script' }]), /graph\.steps\.0\.type/],
  ['of repeated ids', fileOf([says('Oi', { id: 'a' }), says('Oi', { id: 'a' })]), /mesmo id/],
  ['of too many steps', fileOf(Array(501).fill(says('Oi'))), /no máximo 500 passos/],
  ['too big', fileOf(Array(300).fill(says('a'.repeat(4000)))), /1 MB/],
])('refuses a file that is %s, with the cause', async (_what, text, cause) => {
  expect((await importing(admin, text)).body.message).toMatch(cause);
  expect(await admin.get('/flows?searchParam=Ruim')).toEqual([]);
});

it('lets go of the files and secrets that no version uses', async () => {
  const { id } = await admin.post('/flows', { name: 'Arquivos' });
  const upload = async (name) =>
    (await admin.upload(`/flows/${id}/files`, 'file', [{ name, bytes: picture() }])).body;
  const [kept] = [await upload('fica.png'), await upload('sai.png')];
  await draw(admin, id, inLine([says('', { files: [kept] })]));
  await admin.post(`/flows/${id}/publish`, {});
  await draw(admin, id, inLine([says('Sem arquivo')]));
  await admin.post('/flows/secrets', { url: 'https://erp.example.test', secret: 'solta' });
  product.clock.advance(8 * DAY);
  await expect.poll(() => query(sql`SELECT file_id FROM flow_files`)).toEqual([{ fileId: kept.id }]);
  expect(await query(sql`SELECT FROM flow_secrets`)).toHaveLength(1);
});

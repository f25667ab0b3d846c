import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasKnowledge, jobsOfKind, query, recordUnanswered, sql } from '@balcao/core';
import { describe, expect, it } from 'vitest';
import { root } from '../../scripts/system/paths.mjs';
import { during } from '../support/ai.ts';
import { exportedFiles } from '../support/contactData.ts';
import { givenCompany, givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { givenHolder } from '../support/roles.ts';
import { baseOf, givenEmbeddings, vectorBySubject } from './base.ts';

const product = await startProduct();
const shop = await givenShop(product);
const { admin, agent } = shop;
const base = baseOf(shop);

await base.write(
  'Pagamento',
  'Aceitamos cartões de crédito. As informações do financiamento saem no mesmo dia.',
);
await base.write('Pós-venda', 'A garantia da CG160 é de três anos. O preço da chave reserva é R$ 1.500,00.');
await base.write('Shipping', 'We ship the orders that are paid before noon, and deliveries take two days.');
await base.write('Cambios', 'Las devoluciones se aceptan en el plazo de un mes, con la factura.');
await base.write('Margens', 'O desconto máximo no financiamento é de 7%.', 'agents');

describe('the search by words', () => {
  it.each([
    ['aceita cartao?', 'Pagamento'],
    ['INFORMAÇÃO', 'Pagamento'],
    ['quero financiar no credito', 'Pagamento'],
    ['pagamentos', 'Pagamento'],
    ['delivery of my order', 'Shipping'],
    ['una devolucion', 'Cambios'],
    ['cg 160', 'Pós-venda'],
    ['1500', 'Pós-venda'],
    ['garamtia', 'Pós-venda'],
    ['rseerva', 'Pós-venda'],
    ['presso', 'Pós-venda'],
    ['delivreies', 'Shipping'],
  ])('finds "%s" in %s', async (question, title) => {
    expect((await base.titlesFor(question))[0]).toBe(title);
  });

  it.each(['vocês têm pizza de calabresa?', 'o que é isso', "%_\\ ' & | ! :* 😀"])(
    'finds nothing for "%s"',
    async (question) => {
      expect(await base.search(question)).toEqual([]);
    },
  );

  it('prefers a rare word to a common one, and words that are together, and gives twenty', async () => {
    const own = baseOf(await givenCompany(product));
    await own.write('Raro', 'Retrovisor cromado.');
    await own.write('Junto', 'Temos pneu dianteiro, câmara e aro.');
    await own.write('Longe', 'Temos pneu, câmara, aro e dianteiro.');
    await own.write('Lista', Array.from({ length: 25 }, (_, n) => `# Item ${n}\nUm pneu.`).join('\n'));
    expect((await own.titlesFor('pneu retrovisor'))[0]).toBe('Raro');
    expect((await own.titlesFor('pneu dianteiro')).slice(0, 2)).toEqual(['Junto', 'Longe']);
    expect(await own.search('pneu')).toHaveLength(20);
  });

  it("keeps an agents' source from customers, even by a typo, and follows a change at once", async () => {
    const forCustomers = { audience: 'customers' };
    expect(await base.search('desconto', {}, agent)).toMatchObject([
      { source: 'Margens', audience: 'agents' },
    ]);
    expect(await base.titlesFor('desconto no financiamento', forCustomers)).toEqual(['Pagamento']);
    expect(await base.titlesFor('descomto', forCustomers)).toEqual([]);

    const { id } = await base.write('Brindes', 'Damos um capacete.');
    await admin.put(`/knowledge/${id}`, { title: 'Presentes', text: 'Damos uma luva.' });
    expect(await base.titlesFor('capacete brindes')).toEqual([]);
    expect(await base.titlesFor('presente', forCustomers)).toEqual(['Presentes']);
    await admin.put(`/knowledge/${id}`, { audience: 'agents' });
    expect(await base.titlesFor('luva', forCustomers)).toEqual([]);
    await admin.delete(`/knowledge/${id}`);
    expect(await base.titlesFor('luva')).toEqual([]);
  });

  it('gives no company a passage of another, and goes with its company', async () => {
    const other = await givenCompany(product);
    expect(await hasKnowledge(other, 'agents')).toBe(false);
    await baseOf(other).write('Alheio', 'A garantia aqui é vitalícia.', 'agents');
    expect([await hasKnowledge(other, 'agents'), await hasKnowledge(other, 'customers')]).toEqual([
      true,
      false,
    ]);
    expect(await baseOf(other).titlesFor('garantia cartão finaciamento')).toEqual(['Alheio']);
    expect(await base.titlesFor('vitalícia vitalisia')).toEqual([]);

    const owner = await givenCompany(product, { admin: { super: true } });
    await owner.admin.delete(`/companies/${other.companyId}`);
    await expect
      .poll(() => query(sql`SELECT FROM knowledge_terms WHERE company_id = ${other.companyId}`))
      .toEqual([]);
  });

  it('refuses more passages than a company may have, and still lets it shorten an article', async () => {
    const company = await givenCompany(product);
    const [full, { id }] = [
      await baseOf(company).write('Tudo', 'Um.'),
      await baseOf(company).write('Mais', 'Dois.'),
    ];
    await query(sql`UPDATE knowledge_sources SET passage_count = 199999 WHERE id = ${full.id}`);
    const { outcome } = company.admin;
    expect(await outcome('POST', '/knowledge/articles', { title: 'A', text: 'B' })).toBe(
      '413 ERR_KNOWLEDGE_FULL',
    );
    expect(await outcome('PUT', `/knowledge/${id}`, { text: '# A\nTrês\n# B\nQuatro' })).toBe(
      '413 ERR_KNOWLEDGE_FULL',
    );
    expect(await baseOf(company).titlesFor('dois')).toEqual(['Mais']);
    expect(await outcome('PUT', `/knowledge/${id}`, { text: 'Três.' })).toBe('200');
  });
});

it('reorders by meaning, embeds only what is new, and does without a failing server', async () => {
  const { openAi } = product.ai;
  during(openAi, { embed: vectorBySubject, embeddings: [] });
  const company = await givenCompany(product);
  const own = baseOf(company);
  await own.write('Lojas', 'A moto fica exposta: moto nova e moto usada.');
  await own.write('Oficina', 'Lavamos a moto, e a moto sai seca.');
  const { id } = await own.write(
    'Envio',
    '# Capital\nO frete da moto é grátis para qualquer bairro.\n# Fora\nCombinamos antes.',
  );
  expect(await own.titlesFor('moto por motoboy')).toEqual(['Lojas', 'Oficina', 'Envio']);

  await givenEmbeddings(company);
  await own.write('Pix', 'Aceitamos.');
  await own.embedded();
  expect((await own.titlesFor('moto por motoboy')).indexOf('Envio')).toBeLessThan(2);

  openAi.embeddings = [];
  await company.admin.put(`/knowledge/${id}`, {
    text: '# Capital\nO frete da moto é grátis para qualquer bairro.\n# Fora\nNão vamos.',
  });
  await own.embedded();
  expect(openAi.embeddings.flatMap(({ input }) => input)).toEqual(['Envio\nFora\nNão vamos.']);

  during(openAi, { embed: () => [0] });
  expect(await own.titlesFor('moto por motoboy')).toEqual(['Lojas', 'Oficina', 'Envio']);
  during(openAi, { embeddingModels: [] });
  expect(await own.write('Novo', 'Temos bagageiro.')).toMatchObject({ status: 'ready' });
  await own.embedded();
  expect(await own.titlesFor('bagageiro')).toEqual(['Novo']);
});

it('groups unanswered questions, shows each only with its ticket, and makes an article of an answer', async () => {
  const [ana, bia, caio] = await Promise.all(
    ['Ana', 'Bia', 'Caio'].map((name) => shop.customer(name).write('Oi')),
  );
  const ask = ({ id }, question) => recordUnanswered(shop, { question, ticketId: id });
  const listed = async (caller = admin, search = '') =>
    (await caller.get(`/unanswered-questions${search}`)).questions;
  await ask(ana, 'Vocês fazem seguro de moto?');
  await ask(ana, 'fazem seguro de moto???');
  await ask(bia, 'Boa tarde! Fazem seguros para motos também?');
  await ask(bia, 'Oi, bom dia');
  await ask(caio, 'Alugam moto? Meu CPF é 123');
  await ask(bia, 'Tem consórcio?');
  expect(await listed()).toMatchObject([
    { count: 2, examples: [{ ticketUuid: bia.uuid }, { ticketUuid: ana.uuid }] },
    { question: 'Tem consórcio?', count: 1 },
    { question: 'Alugam moto? Meu CPF é 123' },
  ]);
  expect(await listed(admin, '?searchParam=consorcio')).toHaveLength(1);

  const [insurance, consortium] = await listed();
  const holder = await givenHolder(shop, ['prompts.manage', 'tickets.read'], {
    queueIds: [(await shop.queue()).id],
  });
  expect(await listed(holder)).toEqual([]);
  expect(await holder.outcome('DELETE', `/unanswered-questions/${insurance.id}`)).toBe(
    '404 ERR_NO_QUESTION_FOUND',
  );

  expect((await exportedFiles(admin, caio.contactId))['unanswered-questions.json']).toContain('Meu CPF');
  await admin.delete(`/contacts/${caio.contactId}/data`);
  await admin.post(`/unanswered-questions/${insurance.id}/answer`, {
    title: 'Seguro',
    text: 'Temos corretora.',
  });
  expect(await base.titlesFor('fazem seguro?', { audience: 'customers' })).toEqual(['Seguro']);
  expect(await listed()).toMatchObject([{ id: consortium.id }]);

  await query(sql`UPDATE unanswered_questions SET created_at = created_at - interval '91 days'`);
  await jobsOfKind('recurring')
    .find(({ name }) => name === 'pruneUnanswered')
    .run();
  expect(await listed()).toEqual([]);
});

/** FaQuAD, which is not ours to keep here. */
const sample = join(root, '../shared/faquad');

it("finds the answer to 97% of FaQuAD's questions", { timeout: 180_000 }, async ({ skip }) => {
  skip(!existsSync(sample), 'FaQuAD is not on this machine');
  const [documents, questions] = ['documents', 'questions'].map((name) =>
    JSON.parse(readFileSync(join(sample, `${name}.json`), 'utf8')),
  );
  const own = baseOf(await givenCompany(product));
  // A file would be cut and indexed alike, but takes a process to read.
  for (const [title, text] of Object.entries(documents)) await own.write(title, text);
  let hits = 0;
  for (const { question, answers } of questions) {
    const shown = (await own.search(question))
      .map(({ text }) => text)
      .join('\n\n')
      .slice(0, 4000);
    if (answers.some((answer) => shown.includes(answer))) hits++;
  }
  expect(hits / questions.length).toBeGreaterThanOrEqual(0.97);
});

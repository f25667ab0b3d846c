import { DAY, MINUTE, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import migration from '../../packages/core/src/infra/database/migrations/054-grounded-answers.ts';
import { during, givenArticle, givenPrompt, scripted } from '../support/ai.ts';
import { botSettled, PERSON_COMING, talker } from '../support/bots.ts';
import { givenShop, signIn, until } from '../support/given.ts';
import { asMedia, tone } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '20' } });
const { openAi } = product.ai;
afterEach(() => product.clock.reset());

const spending = (content, tokens) => ({
  content,
  usage: { prompt_tokens: tokens - 10, completion_tokens: 10 },
});
const set = ({ admin }, key, value) => admin.put(`/settings/${key}`, { value });
const alertsOf = async ({ admin }) => (await admin.get('/alerts')).map(({ kind }) => kind);
const jobsDone = (name) =>
  until(async () => (await query(sql`SELECT FROM jobs WHERE name = ${name}`)).length === 0);

it('counts tokens, leaves customers to people at the cap, and starts again with the month', async () => {
  const shop = await givenShop(product);
  const { admin, agent } = shop;
  const prompt = await givenPrompt(shop);
  expect(await admin.get('/ai/usage')).toMatchObject({ cap: 20_000_000, tokens: 0, rows: [] });
  await set(shop, 'aiMonthlyTokens', 1000);

  scripted(openAi, spending('Olá.', 850));
  const caio = talker(product, shop);
  await caio.says('Oi');
  product.clock.advance(MINUTE);
  await expect.poll(() => alertsOf(shop)).toEqual(['aiBudgetLow']);
  const summary = `/assistant/tickets/${(await caio.ticket()).id}/summary`;
  scripted(openAi, spending('Resumo.', 150));
  await agent.post(summary);
  const { month, tokens, rows } = await admin.get('/ai/usage');
  expect(tokens).toBe(1000);
  expect(rows).toMatchObject([
    { promptId: prompt.id, feature: 'bot', calls: 1, inputTokens: 840, outputTokens: 10 },
    { promptName: 'Loja', feature: 'summary', inputTokens: 140 },
  ]);

  scripted(openAi, { content: 'De volta.', usage: { prompt_tokens: -5000 } });
  expect(await caio.says('Alô')).toEqual([PERSON_COMING]);
  expect(await agent.outcome('POST', summary)).toBe('429 ERR_AI_MONTHLY_CAP');
  expect(openAi.chats).toEqual([]);
  product.clock.advance(MINUTE);
  await expect.poll(() => alertsOf(shop)).toEqual(['aiBudgetSpent']);
  await until(() =>
    product.mail.received(admin.email).some(({ subject }) => subject.includes('limite mensal')),
  );
  expect((await admin.get('/ai/report')).rows).toMatchObject([{ outcome: 'cap', conversations: 1 }]);

  product.clock.advance(32 * DAY);
  admin.useToken((await signIn(product, admin.email)).token);
  await expect.poll(() => alertsOf(shop)).not.toContain('aiBudgetSpent');
  await admin.post(summary);
  // A count that makes no sense is replaced by a guess.
  expect((await admin.get('/ai/usage')).tokens).toBeGreaterThan(50);
  expect((await admin.get(`/ai/usage?month=${month}`)).tokens).toBe(1000);
});

it('reports what the AI resolved, handed over and was rated, whatever is deleted', async () => {
  const shop = await givenShop(product);
  const { admin, agent, line } = shop;
  const prompt = await givenPrompt(shop);
  await set(shop, 'userRating', 'enabled');
  async function served(turn) {
    scripted(openAi, turn);
    const customer = talker(product, shop);
    await customer.says('Oi');
    return { ...customer, ...(await customer.ticket()) };
  }

  const pleased = await served({ content: 'Olá.' });
  await admin.put(`/tickets/${pleased.id}`, { status: 'closed' });
  expect(await pleased.news()).toEqual([expect.stringContaining('Como foi o atendimento?')]);
  await pleased.says('3');
  const taken = await served({ content: 'Olá.' });
  await agent.put(`/tickets/${taken.id}`, { status: 'open' });
  await agent.post(`/messages/${taken.id}`, { body: 'Deixa comigo' });
  for (const turn of [{ tool: 'transfer_to_human' }, { content: 'R$ 5' }, { content: 'Olá.' }])
    await served(turn);

  const figures = () => Promise.all([admin.get('/ai/report'), admin.get('/ai/usage')]);
  const before = await figures();
  const one = { promptName: 'Loja', conversations: 1, ratings: 0 };
  expect(before[0].rows).toMatchObject([
    ...['agent', 'asked', 'open', 'price'].map((outcome) => ({ ...one, outcome })),
    { ...one, outcome: 'resolved', ratings: 1, ratingTotal: 3 },
  ]);
  await admin.delete(`/contacts/${pleased.contactId}`);
  await admin.delete(`/tickets/${taken.id}`);
  await admin.put(`/whatsapp/${line.id}`, { promptId: null });
  await admin.delete(`/prompt/${prompt.id}`);
  expect(await figures()).toEqual(before);
});

it('embeds where the server does, and asks one that does not only once, with no alert', async () => {
  const shop = await givenShop(product);
  const { admin } = shop;
  during(openAi, { embeddings: [] });
  await givenArticle(admin, 'Tamanhos', 'Cada capacete tem quatro tamanhos.');
  await givenArticle(admin, 'Trocas', 'Trocamos o capacete em até sete dias.');
  const prompt = await givenPrompt(shop, { embeddingModel: 'none-here' });
  await until(
    async () => (await query(sql`SELECT FROM prompts WHERE embedding_failure IS NOT NULL`)).length > 0,
  );
  const search = async () =>
    expect((await admin.get('/knowledge/search?q=capacete')).passages).toHaveLength(2);
  await jobsDone('embedPassages');
  openAi.embeddings = [];
  await search();
  expect(openAi.embeddings).toEqual([]);
  expect(await alertsOf(shop)).toEqual([]);

  await admin.put(`/prompt/${prompt.id}`, { embeddingModel: '' });
  await until(async () => (await query(sql`SELECT FROM knowledge_embeddings`)).length > 0);
  await search();
  expect(openAi.embeddings.at(-1)).toMatchObject({ model: 'text-embedding-3-small', input: ['capacete'] });
  expect(await admin.get('/ai/usage')).toMatchObject({ tokens: 0, rows: [{ feature: 'embedding' }] });
});

it("starts an upgraded company's cap above what its bots use, by the length of their instructions", async () => {
  const [light, heavy] = [await givenShop(product), await givenShop(product)];
  for (const shop of [light, heavy]) {
    await givenPrompt(shop, { prompt: 'Venda.' });
    const { id } = await shop.customer().write('Oi');
    await botSettled(product, { id });
  }
  await query(sql`
    INSERT INTO ai_configurations (company_id, titulo, modulo, file_text, created_at, updated_at)
    SELECT ${heavy.companyId}, 'Tabela', 'moto', repeat('a', 1000000), now(), now() FROM generate_series(1, 21)`);
  await query(sql`DELETE FROM settings WHERE key = 'aiMonthlyTokens'`);
  await query(sql([migration.slice(migration.indexOf('INSERT INTO settings'))] as never));
  expect(await query(sql`SELECT company_id, value FROM settings WHERE key = 'aiMonthlyTokens'`)).toEqual([
    { companyId: heavy.companyId, value: '21000006' },
  ]);
});

it('rewrites and translates a draft, and transcribes by itself only when set to', async () => {
  const shop = await givenShop(product);
  const { customer, ticket } = await shop.attending('How much is it?');
  await givenPrompt(shop);
  const rewrite = (change) =>
    shop.agent.post(`/assistant/tickets/${ticket.id}/rewrite`, { text: 'Sai 50 reais', change });
  scripted(openAi, { content: 'It is R$ 50.' }, { content: 'Custa R$ 500.' });
  expect(await rewrite('toCustomer')).toEqual({ text: 'It is R$ 50.' });
  expect(openAi.chats[0].messages).toMatchObject([
    { content: expect.stringContaining('How much is it?') },
    { content: 'Sai 50 reais' },
  ]);
  expect(await rewrite('formal')).toEqual({ text: 'Custa R$ 500.', unsourcedPrice: '500' });

  during(openAi, { audios: [], transcript: 'É para março.' });
  const voiceNote = asMedia('audio', tone(1, '-c:a libopus -f ogg'), 'audio/ogg; codecs=opus', { ptt: true });
  const latest = async () => (await shop.messagesIn(ticket)).at(-1);
  await customer.write(undefined, voiceNote);
  await until(async () => (await latest()).mediaUrl);
  await set(shop, 'autoTranscribe', 'enabled');
  await customer.write(undefined, voiceNote);
  await expect.poll(async () => (await latest()).details.transcript).toBe('É para março.');
  await jobsDone('transcribeArrival');
  expect(openAi.audios).toHaveLength(1);
});

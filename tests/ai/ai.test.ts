import { describeFailure, promptDefaults } from '@balcao/contracts';
import { config, HOUR, query, sql } from '@balcao/core';
import { afterEach, expect, it } from 'vitest';
import { during, givenPrompt } from '../support/ai.ts';
import { botSettled, PERSON_COMING, talker } from '../support/bots.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { asMedia, tone } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '20' } });
const { openAi, speech } = product.ai;
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
const team = await shop.queue({ name: 'Equipe' });
await admin.put(`/users/${agent.id}`, { queueIds: [sales.id, team.id] });
const prompt = await givenPrompt(shop, { queueId: team.id });
const path = `/prompt/${prompt.id}`;
const configure = (fields) => admin.put(path, fields);
afterEach(() => configure({ ...promptDefaults, model: '', baseUrl: '', apiKey: 'sk-segredo' }));

const VOICE_NOTE = asMedia('audio', tone(1, '-c:a libopus -f ogg'), 'audio/ogg; codecs=opus', { ptt: true });
const answering = (turn) => during(openAi, { answer: () => turn });
const lastChat = () => openAi.chats.at(-1);
const dialogue = () =>
  lastChat()
    .messages.slice(1)
    .map(({ role, content }) => `${role}: ${content}`);

async function failureIn({ id }) {
  const [event] = await query(
    sql`SELECT failure FROM ticket_events WHERE ticket_id = ${id} AND kind = 'botFailed'`,
  );
  return event && describeFailure(event.failure, 'en');
}

/** Holds every answer until the function that it gives is called. */
function holdAnswers() {
  const { promise, resolve } = Promise.withResolvers();
  openAi.chats = [];
  answering(promise);
  return () => resolve({ content: 'Demorei.' });
}

it('keeps keys sealed and unread, and refuses a prompt that could not work', async () => {
  expect(prompt).toMatchObject({
    voice: 'texto',
    maxTokens: 1000,
    temperature: 1,
    maxMessages: 10,
    queue: { name: 'Equipe' },
  });
  const listener = await admin.listen();
  await configure({ apiKey: 'sk-outro-segredo', voiceKey: 'voz-segredo' });
  await until(() => listener.of('prompt').length > 0);
  const stored = await query(sql`SELECT encode(sealed_api_key || sealed_voice_key, 'escape') FROM prompts`);
  const seen = [
    await admin.get('/prompt'),
    await admin.get(path),
    listener.heard,
    stored,
    await query(sql`SELECT * FROM audit_entries`),
  ];
  expect(JSON.stringify(seen)).not.toContain('segredo');

  const refusals = async (fields) => (await admin.attempt('PUT', path, fields)).body.fields;
  expect(await refusals({ queueId: null })).toEqual({ queueId: 'Informe a fila' });
  expect(await refusals({ temperature: '2.5', maxTokens: '' })).toEqual({
    temperature: 'O máximo é 2',
    maxTokens: 'Obrigatório',
  });
  expect(await refusals({ voiceRegion: 'a.example.test/' })).toHaveProperty('voiceRegion');
  expect(await refusals({ voice: 'pt-BR-ElzaNeural' })).toHaveProperty('voiceRegion');
  expect(await refusals({ baseUrl: product.environment.OPENAI_URL })).toHaveProperty('apiKey');
  expect((await admin.attempt('DELETE', path)).body.error).toBe('ERR_PROMPT_IN_USE');

  const other = await givenCompany(product, { plan: { useOpenAi: false } });
  for (const closed of ['/prompt', '/assistant'])
    expect((await other.admin.attempt('GET', closed)).status).toBe(403);
});

it('answers with the latest history, until the model calls for people', async () => {
  await configure({ maxMessages: 2, maxTokens: 250, temperature: '0.3', model: 'local', apiKey: '' });
  during(openAi, {
    answer: ({ messages }) => ({ content: `<think>Hum</think> Sobre ${messages.at(-1).content}` }),
  });
  const caio = talker(product, shop);
  for (const word of ['um', 'dois', 'três']) expect(await caio.says(word)).toEqual([`Sobre ${word}`]);
  expect(dialogue()).toEqual(['user: dois', 'assistant: Sobre dois', 'user: três']);
  expect(lastChat()).toMatchObject({ model: 'local', max_tokens: 250, temperature: 0.3 });
  expect(lastChat().messages[0].content).toContain('Venda motos a Caio.');

  openAi.answer = () => ({ tool: 'transfer_to_human' });
  expect(await caio.says('Quero um vendedor')).toEqual([expect.stringContaining('nossa equipe')]);
  expect(await caio.ticket()).toMatchObject({ queueId: team.id, status: 'pending', chatbot: false });
  expect(await caio.says('Alô?')).toEqual([]);
});

it.each([
  ['no-tools', (chat) => expect(chat).not.toHaveProperty('tools')],
  [
    'reasoning',
    (chat) =>
      expect(chat).toMatchObject({ max_completion_tokens: 1000, reasoning_effort: 'none', tools: [{}] }),
  ],
])('suits a %s model on another server, and hands over at the marker', async (model, check) => {
  during(config(), { OUTBOUND_ALLOW_HOSTS: new URL(product.environment.OPENAI_URL).host });
  await configure({ model, temperature: 0.5, baseUrl: product.environment.OPENAI_URL, apiKey: 'sk-local' });
  answering({ content: '*Ação: Transferir para o setor de atendimento*\nUm instante.' });
  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toEqual(['Um instante.']);
  expect(await caio.ticket()).toMatchObject({ queueId: team.id, chatbot: false });
  check(lastChat());
});

it.each([
  ['reasoning', false],
  ['always-reasoning', true],
  ['no-tools', true],
])(
  'remembers for an hour what a %s model refuses, and tells whether tools are off',
  async (model, refusesTools) => {
    await query(sql`UPDATE prompts SET adaptation = NULL`);
    expect(await configure({ model, temperature: 0.5 })).toMatchObject({ refusesTools: false });
    answering({ content: 'Certo.' });
    const caio = talker(product, shop);
    async function complaintsOfATurn() {
      openAi.complaints = 0;
      expect(await caio.says('Oi')).toEqual(['Certo.']);
      return openAi.complaints;
    }

    expect(await complaintsOfATurn()).toBeGreaterThan(0);
    expect(await admin.get(path)).toMatchObject({ refusesTools });
    expect(await complaintsOfATurn()).toBe(0);
    expect('tools' in lastChat()).toBe(!refusesTools);
    expect(lastChat().messages[0].content.includes('no tools')).toBe(refusesTools);
    await query(
      sql`UPDATE prompts SET adaptation = jsonb_set(adaptation, '{at}', to_jsonb(${Date.now() - HOUR}::bigint))`,
    );
    expect(await complaintsOfATurn()).toBeGreaterThan(0);
    expect(await complaintsOfATurn()).toBe(0);

    expect(await configure({ model: 'local' })).toMatchObject({ refusesTools: false });
    await complaintsOfATurn();
    expect(lastChat()).toMatchObject({ temperature: 0.5, tools: [{}] });
  },
);

it("transcribes on a prompt's own server with the name that such servers know", async () => {
  during(config(), { OUTBOUND_ALLOW_HOSTS: new URL(product.environment.OPENAI_URL).host });
  during(openAi, { transcriptionModels: ['whisper-1'], transcript: 'Bom dia' });
  await configure({ baseUrl: product.environment.OPENAI_URL, apiKey: 'sk-local' });
  await talker(product, shop).says(undefined, VOICE_NOTE);
  expect(dialogue()).toEqual(['user: Bom dia']);
});

it.each([
  ['Could not reach', { fault: 'down' }],
  ['did not answer in 1 s', { fault: 'silent' }],
  ['HTTP 500', { fault: 'broken' }],
  ['is limiting', { fault: 'rateLimited' }],
  ['out of credit', { fault: 'noCredit' }],
  ['made no sense', { fault: 'nonsense' }],
  ['made no sense', { answer: () => ({ tool: 'invented' }) }],
  ['spent its 1000 tokens', { answer: () => ({ content: 'A parcela fica em R$ 1.2', isCutShort: true }) }],
  ['refused the API key', {}, { apiKey: 'errada' }],
  ['private network', {}, { apiKey: 'sk-local', baseUrl: product.environment.OPENAI_URL }],
])('gives the ticket to people, saying "%s"', async (words, controls, fields = {}) => {
  during(openAi, controls);
  if (controls.fault === 'silent') during(config(), { AI_TIMEOUT_MS: 200 });
  await configure(fields);
  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toEqual([PERSON_COMING]);
  const ticket = await caio.ticket();
  expect(ticket).toMatchObject({ queueId: team.id, status: 'pending', chatbot: false });
  expect(await failureIn(ticket)).toContain(words);
  expect(await failureIn(ticket)).not.toMatch(/UND_ERR|ECONN/);
  expect(await admin.get('/alerts')).toMatchObject([{ kind: 'promptFailing', subjectId: prompt.id }]);
});

it('asks again with more room for an answer that is cut short, for customers and for agents', async () => {
  const whole = 'A garantia vai até 12.500 km.';
  const cut = { content: 'A garantia vai até 12', isCutShort: true };
  const answer = (chat) => (chat.max_tokens > 1000 ? { content: whole } : cut);
  during(openAi, { answer });
  const caio = talker(product, shop);
  expect(await caio.says('Quanto fica?')).toEqual([whole]);
  for (const task of ['summary', 'suggestion']) {
    const at = `/assistant/tickets/${(await caio.ticket()).id}/${task}`;
    openAi.answer = answer;
    expect(await agent.post(at)).toEqual({ text: whole });
    openAi.answer = () => cut;
    expect(await agent.outcome('POST', at)).toBe('502 ERR_AI_OUT_OF_TOKENS');
  }
});

it('hears a voice note and answers by voice, or in writing when the voice fails', async () => {
  const reply = 'Sim & não: <break time="9s"/> é texto';
  during(openAi, { transcript: 'Tem a Trilha?', answer: () => ({ content: reply }) });
  await configure({ voice: 'pt-BR-ElzaNeural', voiceKey: 'azure-sandbox', voiceRegion: 'brazilsouth' });
  const caio = talker(product, shop);
  expect(await caio.says(undefined, VOICE_NOTE)).toHaveLength(1);
  expect(speech.spoken).toEqual([{ region: 'brazilsouth', voice: 'pt-BR-ElzaNeural', text: reply }]);
  expect(await shop.messagesIn(await caio.ticket())).toMatchObject([
    { mediaType: 'audio', details: { transcript: 'Tem a Trilha?' } },
    { mediaType: 'audio', origin: 'bot', details: { transcript: reply, media: { isVoiceNote: true } } },
  ]);

  during(speech, { fault: 503 });
  expect(await caio.says('E azul?')).toEqual([reply]);
  expect(dialogue()).toEqual(['user: Tem a Trilha?', `assistant: ${reply}`, 'user: E azul?']);
  speech.fault = 'nonsense';
  expect(await caio.says('E verde?')).toEqual([reply]);

  const mailed = () =>
    product.mail.received(admin.email).filter(({ subject }) => subject === 'A voz do prompt Loja falhou');
  expect(await admin.get('/alerts')).toMatchObject([{ kind: 'voiceFailing', subjectId: prompt.id }]);
  speech.fault = undefined;
  await caio.says('E preta?');
  expect(await admin.get('/alerts')).toEqual([]);
  speech.fault = 503;
  await caio.says('E branca?');
  await until(async () => (await query(sql`SELECT FROM jobs WHERE name = 'deliverMail'`)).length === 0);
  expect(mailed()).toHaveLength(1);
});

it('drops an answer that arrives after an agent took over', async () => {
  const release = holdAnswers();
  const caio = talker(product, shop);
  const ticket = await caio.write('Oi');
  await until(() => openAi.chats.length === 1);
  await agent.put(`/tickets/${ticket.id}`, { status: 'open' });
  release();
  await botSettled(product, ticket);
  expect(await shop.textsIn(ticket)).toEqual(['Oi']);
});

it('transcribes, summarises and suggests for an agent, and sends nothing', async () => {
  const own = await givenShop(product);
  const { customer, ticket } = await own.attending('Quanto custa a Trilha?');
  await customer.write(undefined, VOICE_NOTE);
  const [text, audio] = await own.messagesIn(ticket);
  const refusal = async (caller, at) => (await caller.attempt('POST', `/assistant/${at}`)).body.error;
  expect(await own.agent.get('/assistant')).toEqual({ isAvailable: false });
  expect(await refusal(own.agent, `tickets/${ticket.id}/summary`)).toBe('ERR_AI_NOT_SET_UP');

  await givenPrompt(own);
  during(openAi, { audios: [], transcript: 'É para março.', answer: () => ({ content: 'Pronto.' }) });
  const transcribe = () => own.agent.post(`/assistant/messages/${audio.id}/transcript`);
  expect((await transcribe()).details.transcript).toBe('É para março.');
  await transcribe();
  expect(openAi.audios).toMatchObject([{ name: 'audio.ogg', model: 'gpt-transcribe' }]);
  expect(await refusal(own.agent, `messages/${text.id}/transcript`)).toBe('ERR_NOT_AN_AUDIO');

  const outsider = await own.user();
  for (const task of ['summary', 'suggestion']) {
    expect(await own.agent.post(`/assistant/tickets/${ticket.id}/${task}`)).toEqual({ text: 'Pronto.' });
    expect(dialogue()).toEqual(['user: Customer: Quanto custa a Trilha?\nCustomer: É para março.']);
    expect(await refusal(outsider, `tickets/${ticket.id}/${task}`)).toBe('ERR_NO_PERMISSION');
  }
  expect(await refusal(outsider, `messages/${audio.id}/transcript`)).toBe('ERR_NO_PERMISSION');
  expect(await own.messagesIn(ticket)).toHaveLength(2);
});

it('brings an agent their message while the AI holds 50 conversations open', async () => {
  const { customer, ticket } = await shop.attending();
  await botSettled(product, ticket);
  const release = holdAnswers();
  const crowd = Array.from({ length: 50 }, () => shop.customer());
  await Promise.all(crowd.map(({ send }) => send('Oi')));
  await until(() => openAi.chats.length === 50);

  const listener = await agent.listen();
  await customer.send('Ainda aí?');
  await until(() => JSON.stringify(listener.of('appMessage')).includes('Ainda aí?'));
  expect(crowd.flatMap(({ inbox }) => inbox())).toEqual([]);
  release();
  await until(() => crowd.every(({ inbox }) => inbox().includes('Demorei.')));
});

import { generateKeyPairSync } from 'node:crypto';
import { describeError, SECRET_MASK } from '@balcao/contracts';
import { config, MINUTE, query, sql } from '@balcao/core';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { PERSON_COMING, talker } from '../support/bots.ts';
import { givenCompany, givenShop, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct({ settings: { BOT_QUIET_MS: '1' } });
const { dialogflow, n8n, typebot } = product.integrations;
const shop = await givenShop(product);
const { admin, agent, sales } = shop;
afterEach(product.clock.reset);

const ASAAS_KEY = '$aact_sandbox_company';
const drafts = {
  // Were `token_uri` followed, the token would be asked of the fake n8n, which has none.
  dialogflow: {
    projectName: 'duas-rodas',
    language: 'pt-BR',
    jsonContent: JSON.stringify({ ...dialogflow.keyFile(), token_uri: `${n8n.url}/token` }),
  },
  n8n: { urlN8N: `${n8n.url}/webhook/leads` },
  typebot: { urlN8N: `${typebot.url}/`, typebotSlug: 'revisao', typebotDelayMessage: 0, typebotExpires: 0 },
};

let serial = 0;
/** Makes it the one that answers in the shop's only queue. */
async function answerWith(type, fields = {}) {
  if (type === 'billCopy') {
    await admin.put('/settings/asaas', { value: ASAAS_KEY });
    return admin.put(`/queue/${sales.id}`, { sendsBillCopy: true });
  }
  const made = await admin.post('/queueIntegration', {
    type,
    name: `Fluxo ${++serial}`,
    ...drafts[type],
    ...fields,
  });
  await admin.put(`/queue/${sales.id}`, { integrationId: made.id, sendsBillCopy: false });
  return made;
}

function answerWithFlow(blocks, fields = {}) {
  typebot.flows.set('teste', blocks);
  return answerWith('typebot', { typebotSlug: 'teste', ...fields });
}

/** Why the ticket went to people, as its thread says it. */
async function failureIn(customer) {
  const ticket = await customer.ticket();
  expect(ticket).toMatchObject({ status: 'pending', chatbot: false, queueId: sales.id });
  const [{ failure }] = await query(
    sql`SELECT failure FROM ticket_events WHERE ticket_id = ${ticket.id} AND failure IS NOT NULL`,
  );
  return describeError(failure.code, 'en', failure.values);
}

describe('the list', () => {
  const refusalOf = async (draft) =>
    (await admin.attempt('POST', '/queueIntegration', { name: 'Novo', ...draft })).body.fields;

  it('asks for what each type needs, and only where the plan includes it', async () => {
    expect(await refusalOf({ type: 'typebot' })).toEqual({
      urlN8N: 'Obrigatório',
      typebotSlug: 'Obrigatório',
    });
    expect(await refusalOf({ type: 'dialogflow' })).toEqual({
      projectName: 'Obrigatório',
      jsonContent: 'Obrigatório',
    });
    expect(await refusalOf({ type: 'n8n', name: 'a', urlN8N: 'n8n' })).toEqual({
      name: expect.stringContaining('Muito curto'),
      urlN8N: expect.stringContaining('https://'),
    });
    for (const wrong of [{ type: 'external_account' }, { private_key: 'nada' }]) {
      const jsonContent = JSON.stringify({ ...dialogflow.keyFile(), ...wrong });
      expect((await refusalOf({ type: 'dialogflow', projectName: 'a', jsonContent })).jsonContent).toMatch(
        'conta de serviço',
      );
    }

    const draft = {
      type: 'typebot',
      name: 'Triagem',
      projectName: 'outro',
      urlN8N: typebot.url,
      typebotSlug: 'a',
    };
    const made = await admin.post('/queueIntegration', draft);
    expect(made).toMatchObject({ projectName: 'Triagem', typebotExpires: 1440, typebotDelayMessage: 1000 });
    expect(await admin.get('/queueIntegration/?searchParam=triag')).toEqual({
      queueIntegrations: [made],
      count: 1,
      hasMore: false,
    });

    const other = await givenCompany(product, { plan: { useIntegrations: false } });
    expect(await other.admin.outcome('GET', '/queueIntegration')).toMatch(/^403/);
  });

  it('never shows a key again, nor stores it in the clear', async () => {
    const made = await answerWith('dialogflow');
    await admin.put('/settings/asaas', { value: ASAAS_KEY });
    const settings = await agent.get('/settings');
    expect(settings).toContainEqual({ key: 'asaas', value: SECRET_MASK });
    const rows = await query(sql`
      SELECT t::text || encode(coalesce(sealed_key, ''), 'escape') AS row FROM integrations t
      UNION ALL SELECT t::text || encode(coalesce(sealed, ''), 'escape') FROM settings t
      UNION ALL SELECT t::text FROM audit_entries t`);
    expect(JSON.stringify([made, settings, rows])).not.toMatch(/PRIVATE KEY|aact_/);
  });
});

describe('Dialogflow', () => {
  const HELLO = ['Olá! Sou o assistente da Duas Rodas.', 'Como posso ajudar?'];

  it("tests a session with a pasted key or the stored one, and gives Google's refusal", async () => {
    const test = async (fields) =>
      (await admin.attempt('POST', '/queueIntegration/testSession', { ...drafts.dialogflow, ...fields }))
        .body;
    const { id } = await answerWith('dialogflow');
    await admin.put(`/queueIntegration/${id}`, { name: 'Assistente', jsonContent: '' });
    expect(await test({})).toEqual({ messages: HELLO });
    dialogflow.revokeTokens();
    expect(await test({ id, jsonContent: '' })).toEqual({ messages: HELLO });
    expect((await test({ projectName: 'outro' })).message).toMatch('HTTP 403: IAM permission');

    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const stranger = {
      ...dialogflow.keyFile(),
      private_key: privateKey.export({ type: 'pkcs8', format: 'pem' }),
    };
    expect((await test({ jsonContent: JSON.stringify(stranger) })).message).toMatch('Invalid JWT Signature');
  });

  it('answers in one session until the intent that ends it', async () => {
    await answerWith('dialogflow');
    dialogflow.calls = [];
    const caio = talker(product, shop);
    expect(await caio.says('Oi')).toEqual(HELLO);
    expect(await caio.says('x'.repeat(300))).toEqual([expect.stringContaining('não entendi')]);
    expect(await caio.says('Quero um atendente')).toEqual(['Vou chamar alguém da equipe.']);
    expect(await caio.says('Oi')).toEqual([]);
    expect(new Set(dialogflow.calls.map(({ path }) => path).filter((path) => path !== '/token')).size).toBe(
      1,
    );
  });
});

describe('Typebot', () => {
  const CHOICES = '*1* - Manhã\n*2* - Tarde';
  const quiz = [{ text: 'Um?' }, { ask: 'a' }, { text: 'Dois?' }, { ask: 'b' }, { text: 'Fim' }];

  it('relays texts, a picture and choices, and carries on where it was after a restart', async () => {
    await answerWith('typebot', { typebotUnknownMessage: 'Como?' });
    const caio = talker(product, shop);
    await caio.says('Oi');
    expect(product.whatsapp.received(caio.number)).toMatchObject([
      { text: 'Olá, Caio Brandão! Vamos agendar sua revisão.' },
      { kind: 'image' },
      { text: 'Qual é o modelo da sua moto?' },
    ]);
    expect(await caio.says('Urbana')).toEqual(['Qual período você prefere?', CHOICES]);

    await product.worker.stop();
    await product.worker.start();
    expect(await caio.says('noite')).toEqual(['Como?', CHOICES]);
    expect(await caio.says('pode ser de tarde')).toEqual([
      'Anotado: Urbana, Tarde. A oficina já confirma o horário.',
    ]);
    expect(await caio.ticket()).toMatchObject({ status: 'pending', chatbot: false });
  });

  it("writes WhatsApp's markup, sends a page as its link, and keeps a flow's pause across a restart", async () => {
    const item = (text) => ({ type: 'li', children: [{ type: 'lic', children: [{ text }] }] });
    const link = { type: 'a', url: `${typebot.url}/site`, children: [{ text: 'site' }] };
    await answerWithFlow([
      {
        richText: [
          { type: 'p', children: [{ text: 'Veja ', bold: true }, link] },
          { type: 'ol', children: [item('a'), item('b')] },
        ],
      },
      { media: 'embed', url: `${typebot.url}/mapa` },
      { wait: 200, stops: true },
      { text: 'Voltei, {{number}}' },
    ]);
    const caio = talker(product, shop);
    expect(await caio.says('Oi')).toEqual([`*Veja* site (${link.url})\n1. a\n2. b`, `${typebot.url}/mapa`]);
    await product.worker.stop();
    product.clock.advance(4 * MINUTE);
    await product.worker.start();
    expect(await caio.news()).toEqual([`Voltei, ${caio.number}`]);
    expect(await caio.ticket()).toMatchObject({ chatbot: false });
  });

  it.each([
    [10, 'morning'],
    [12, 'afternoon'],
    [18, 'evening'],
  ])("tells a flow that %i o'clock at the company is in the %s", async (hour, moment) => {
    const behind = ((new Date().getUTCHours() - hour + 36) % 24) - 12;
    await admin.put('/settings/timeZone', { value: `Etc/GMT${behind < 0 ? '' : '+'}${behind}` });
    onTestFinished(async () => void (await admin.put('/settings/timeZone', { value: 'America/Sao_Paulo' })));
    const blocks = [{ set: 'moment', preset: 'Moment of the day' }, { text: 'Good {{moment}}' }];
    await answerWithFlow(blocks);
    expect(await talker(product, shop).says('Oi')).toEqual([`Good ${moment}`]);
  });

  it('gives the other values that a flow leaves to its client, and runs no script', async () => {
    await answerWithFlow([
      { set: 'a', preset: 'Device type' },
      { set: 'b', script: '{{pushName}}' },
      { set: 'c', script: 'Cliente {{pushName}}' },
      { set: 'd', script: "return 'zap';", isCode: true },
      { set: 'e', script: '12.5' },
      { set: 'f', script: 'return Intl.DateTimeFormat().resolvedOptions().timeZone', isCode: true },
      { set: 'g', script: 'window.location.href' },
      { set: 'h', script: 'return [1, 2].length', isCode: true },
      { text: '{{a}}|{{b}}|{{c}}|{{d}}|{{e}}|{{f}}|{{g}}|{{h}}' },
    ]);
    expect(await talker(product, shop).says('Oi')).toEqual([
      'mobile|Caio Brandão|Cliente Caio Brandão|zap|12.5|America/Sao_Paulo||',
    ]);
    const [alert, ...others] = await admin.get('/alerts');
    expect([alert.text, others]).toEqual([expect.stringContaining('Execute on client'), []]);
    expect(await admin.delete(`/alerts/${alert.id}`)).toEqual([]);

    await answerWithFlow([{ run: 'alert(1)' }, { text: 'Pronto' }]);
    expect(await talker(product, shop).says('Oi')).toEqual(['Pronto']);
    expect(await admin.get('/alerts')).toMatchObject([{ kind: 'scriptNotRun' }]);
  });

  it('starts afresh on its keyword, when idle or when forgotten, and closes on the other keyword', async () => {
    await answerWithFlow(quiz, {
      typebotExpires: 10,
      typebotKeywordRestart: 'voltar',
      typebotRestartMessage: 'Do começo.',
      typebotKeywordFinish: 'fim',
    });
    const caio = talker(product, shop);
    await caio.says('Oi');
    expect(await caio.says('Voltar')).toEqual(['Do começo.']);
    expect(await caio.says('ok')).toEqual(['Um?']);
    product.clock.advance(11 * MINUTE);
    expect(await caio.says('a')).toEqual(['Um?']);
    typebot.sessions.clear();
    expect(await caio.says('a')).toEqual(['Um?']);
    expect(await caio.says('até o fim')).toEqual(['Dois?']);
    await caio.says('FIM');
    expect(await caio.ticket()).toMatchObject({ status: 'closed' });
  });

  it('goes on after a pause of 70 seconds, unless told otherwise', async () => {
    await answerWithFlow(quiz, { typebotExpires: undefined });
    const caio = talker(product, shop);
    await caio.says('Oi');
    product.clock.advance(70_000);
    expect(await caio.says('a')).toEqual(['Dois?']);
  });

  it('obeys a command, and sends not even a faulty one', async () => {
    const { id: queueId } = await shop.queue();
    await answerWithFlow([
      { text: '#1 em vendas' },
      { text: `#{"queueId":"${queueId}","userId":${admin.id}}` },
      ...quiz,
    ]);
    const [caio, bia] = [talker(product, shop), talker(product, shop)];
    expect(await caio.says('Oi')).toEqual(['#1 em vendas']);
    expect(await caio.ticket()).toMatchObject({ queueId, userId: admin.id, chatbot: false });

    await answerWithFlow([{ text: '#{queueId: 3}' }]);
    expect(await bia.says('Oi')).toEqual([PERSON_COMING]);
    expect(await failureIn(bia)).toMatch('invalid command: #{queueId: 3}');
  });
});

it("posts each message to n8n as Whaticket does, and goes on after the flow's answer", async () => {
  const { id } = await answerWith('n8n');
  n8n.calls = [];
  const caio = talker(product, shop);
  expect(await caio.says('Oi')).toEqual([]);
  await shop.system.post('/messages/send', { number: caio.number, body: 'Olá do fluxo' });
  await until(() => caio.inbox().includes('Olá do fluxo'));
  await caio.says('Quero uma moto');
  const key = { remoteJid: `${caio.number}@s.whatsapp.net`, fromMe: false, id: expect.any(String) };
  expect(n8n.calls.map(({ body }) => body)).toMatchObject(
    ['Oi', 'Quero uma moto'].map((conversation) => ({ key, pushName: caio.name, message: { conversation } })),
  );

  await admin.delete(`/queueIntegration/${id}`);
  await caio.says('Alô?');
  expect(await failureIn(caio)).toMatch('No integration found');
});

describe('a bill copy', () => {
  const PIX = ['Pix copia e cola:', expect.stringMatching(/^000201/)];

  it('sends the oldest overdue bill, or else the next, and closes the ticket', async () => {
    await answerWith('billCopy');
    await admin.put('/settings/asaas', { value: SECRET_MASK });
    const [caio, firm, lucia] = ['5511988887777', '551130004000', '553188770002'].map((number) =>
      talker(product, shop, 'Titular', number),
    );
    expect(await caio.says('Oi')).toEqual([expect.stringContaining('envie o CPF ou CNPJ')]);
    expect(await caio.says('529.982.247-26')).toEqual([expect.stringContaining('não é válido')]);
    expect(await caio.says('É 529.982.247-25.')).toEqual([
      'Sua fatura de *R$\u00A01.250,00* venceu em 10 de março de 2025.\nRevisão de 10 mil km\nOutras faturas vencidas: 1.',
      ...PIX,
      'Linha digitável do boleto:',
      expect.stringMatching(/^\d{41}125000$/),
    ]);
    expect(await caio.ticket()).toMatchObject({ status: 'closed' });
    expect(await firm.says('11.222.333/0001-81')).toEqual([
      expect.stringContaining('vence em 5 de fevereiro'),
      ...PIX,
    ]);
    expect(await lucia.says('11144477735')).toEqual(['Você não tem nenhuma fatura em aberto.']);
  });

  it("gives nothing away to another phone, not even whose document is a customer's", async () => {
    await answerWith('billCopy');
    for (const taxId of ['529.982.247-25', '111.444.777-35', '390.533.447-05']) {
      const stranger = talker(product, shop);
      expect(await stranger.says(taxId)).toEqual([
        'Não encontramos um cadastro com este documento e este telefone. Um atendente vai ajudar você.',
      ]);
      expect(await stranger.ticket()).toMatchObject({ status: 'pending', chatbot: false });
    }
  });

  it('goes to people after three misses, or with no good key', async () => {
    await answerWith('billCopy');
    const caio = talker(product, shop);
    await caio.says('Oi');
    await caio.says('123');
    await caio.says('não sei');
    expect(await caio.says('não sei')).toEqual([expect.stringContaining('Um atendente')]);
    expect(await caio.ticket()).toMatchObject({ status: 'pending', chatbot: false });

    for (const [value, words] of [
      ['errada', 'HTTP 401'],
      ['', 'need the Asaas token'],
    ]) {
      await admin.put('/settings/asaas', { value });
      const bia = talker(product, shop);
      await bia.says('52998224725');
      expect(await failureIn(bia)).toMatch(words);
    }
  });
});

describe('a service that fails', () => {
  const words = {
    down: 'Could not reach',
    slow: 'did not answer',
    failing: 'HTTP 500',
    nonsense: 'made no sense',
    rateLimited: 'HTTP 429',
  };

  it.each([
    ['dialogflow', dialogflow],
    ['typebot', typebot],
    // n8n may answer anything.
    ['n8n', n8n, 'nonsense'],
    ['billCopy', product.payments.bank],
  ])('sends the ticket to people, and says why: %s', async (type, service, harmless?) => {
    await answerWith(type);
    const { INTEGRATION_TIMEOUT_MS, OUTBOUND_TIMEOUT_MS } = config();
    const limits = { INTEGRATION_TIMEOUT_MS, OUTBOUND_TIMEOUT_MS };
    onTestFinished(() => {
      service.fault = null;
      Object.assign(config(), limits);
    });
    for (const [fault, why] of Object.entries(words).filter(([name]) => name !== harmless)) {
      service.fault = fault;
      for (const [name, usual] of Object.entries(limits)) config()[name] = fault === 'slow' ? 100 : usual;
      const caio = talker(product, shop);
      expect(await caio.says('52998224725')).toEqual([PERSON_COMING]);
      expect(await failureIn(caio)).toMatch(why);
    }
  });

  it.each([
    ['typebot', { typebotSlug: 'nenhum' }, 'no published flow with the slug “nenhum”'],
    ['webhook', { urlN8N: `${n8n.url}/webhook/inativo` }, 'HTTP 404'],
    ['webhook', { urlN8N: `${product.url}/hook` }, 'private network'],
  ])('names a wrong address: %s %j', async (type, fields, why) => {
    await answerWith(type, fields);
    const caio = talker(product, shop);
    await caio.says('Oi');
    expect(await failureIn(caio)).toMatch(why);
  });
});

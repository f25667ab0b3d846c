import { setupToken } from '@balcao/core';
import { expect, it } from 'vitest';
import { givenCompany, newNumber, PASSWORD, until } from '../support/given.ts';
import { daysAgo } from '../support/history.ts';
import { asMedia, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import {
  bubblesIn,
  expectAccessible,
  fill,
  goTo,
  press,
  reply,
  see,
  startBrowser,
  threadOf,
} from './browser.ts';
import { rowOf } from './ticketsScreen.ts';

const product = await startProduct();
const { whatsapp } = product;
const { visit, signInAs } = await startBrowser(product);

const callSandbox = (call: string, body: object) =>
  fetch(`${product.phoneUrl}/${call}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).then((response) => expect(response.status).toBe(200));

it("pairs by code though the bundled version is refused, shows the phone's chats, and answers one", async () => {
  const [number, ana, bia] = ['5584988770101', newNumber(), newNumber()];
  await callSandbox('version', { minimum: '2.3000.1999999999' });
  const photo = asMedia('image', picture(), 'image/jpeg');
  await callSandbox('history', {
    number,
    chats: [
      {
        with: ana,
        name: 'Ana Prado',
        messages: [
          { text: 'Mais antiga que o escolhido', sentAt: daysAgo(45) },
          { text: 'Tem essa?', sentAt: daysAgo(12), ...photo },
          { text: 'Chega semana que vem', fromMe: true, sentAt: daysAgo(11) },
        ],
      },
      { with: bia, name: 'Bia Lemos', unread: 1, messages: [{ text: 'Abre sábado?', sentAt: daysAgo(1) }] },
    ],
  });

  const page = await visit(`/setup#${setupToken()}`);
  const account = { 'E-mail': 'ester@example.test', Senha: PASSWORD };
  await fill(page, { 'Nome da empresa': 'Loja Azul', 'Seu nome': 'Ester Lima', ...account });
  await press(page, 'Criar conta e entrar');
  await page.getByRole('link', { name: 'Ir para conexões' }).click();
  await press(page, 'Adicionar conexão');
  await fill(page, { Nome: 'Loja' });
  await press(page, 'Salvar');

  const history = page.getByLabel('Trazer as conversas do celular');
  expect(await history.inputValue()).toBe('90');
  await history.selectOption('Dos últimos 30 dias');
  await page.getByRole('tab', { name: 'Digitar um código' }).click();
  await fill(page, { 'Número do WhatsApp da empresa': '(84) 98877-0101' });
  await press(page, 'Gerar código');
  const code = await page.getByLabel('Código de conexão').textContent();
  await expectAccessible(page);
  await callSandbox('pair', { code, number });
  await see(page, 'Histórico: 2 conversas, 3 mensagens');

  await goTo(page, 'Atendimentos');
  await page.getByRole('tab', { name: 'Aguardando 1' }).click();
  await see(page, 'Abre sábado?');
  await page.getByRole('tab', { name: 'Resolvidos 1' }).click();
  await page.getByRole('link', { name: /Ana Prado/ }).click();
  await press(threadOf(page), 'Baixar');
  await threadOf(page).getByRole('img', { name: 'Foto' }).waitFor();

  await whatsapp.send({ from: ana, to: number, text: 'Já chegou?' });
  await page.getByRole('tab', { name: 'Aguardando 2' }).click();
  await press(rowOf(page, 'Ana Prado'), 'Aceitar');
  await see(threadOf(page), 'Já chegou?');
  await reply(page, 'Chegou hoje!');
  await expect
    .poll(() => bubblesIn(page))
    .toEqual(['Tem essa?', 'Chega semana que vem', 'Já chegou?', 'Ester Lima:\nChegou hoje!']);
  await expect
    .poll(() => whatsapp.received(ana).map(({ text }) => text))
    .toEqual(['*Ester Lima:*\nChegou hoje!']);
  expect(whatsapp.received(bia)).toEqual([]);
});

it('says why a number does not connect, and what to do next', async () => {
  const { admin, connection } = await givenCompany(product);
  await admin.put('/settings/singleSession', { value: 'disabled' });
  const page = await signInAs(admin, { at: '/connections' });
  for (const [faults, words] of [
    [{ refuseLoginWith: 402, banSeconds: 7200 }, /suspendeu este número até \d\d\/\d\d/],
    [{ refuseLoginWith: 403 }, /bloqueou o acesso.*Abra o WhatsApp no celular/],
    [{ refuseLoginWith: 405 }, /versão mais nova.*atualize o Balcão/],
    [{ offline: true }, /não alcança o WhatsApp.*firewall/],
    [{ refuseLoginWith: 406 }, /baniu este número.*Peça uma análise/],
  ] as const) {
    const { name, number } = await connection();
    await whatsapp.setFaults({ number, ...faults });
    await see(page.getByRole('row', { name }), words);
  }
  await expectAccessible(page);

  const { id } = await admin.post('/whatsapp', { name: 'Com passkey' });
  await press(page, 'Ver QR code');
  const number = newNumber();
  await whatsapp.setFaults({ number, passkey: true });
  const qr = await until(async () => (await admin.get(`/whatsapp/${id}`)).qrcode);
  await expect(whatsapp.pair({ qr, number })).rejects.toThrow('passkey');
  await see(page.getByRole('dialog'), /pede uma chave de acesso/);
  await press(page.getByRole('dialog'), 'Usar a API oficial');
  await press(page, 'Salvar');
  await see(page.getByRole('dialog'), 'Faltam credenciais da Meta');
});

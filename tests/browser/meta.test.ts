import { expect, it } from 'vitest';
import { hoursAgo } from '../meta/shop.ts';
import { givenCompany, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, reply, see, startBrowser, threadOf } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const { meta } = product.fakes;

it('sets Instagram up, answers a comment, and replies after 24 hours', async () => {
  const { admin, user } = await givenCompany(product);
  const { accountId, accessToken, appSecret } = meta.account({ channel: 'instagram' });
  const ester = await user({ profile: 'admin' });
  const page = await signInAs(ester, { at: '/connections' });
  const dialog = page.getByRole('dialog');

  await page
    .getByRole('button', { name: /conexão/i })
    .first()
    .click();
  await press(dialog, 'Instagram');
  await fill(dialog, { Nome: 'Direct', 'Token de acesso': accessToken, 'Chave secreta do app': appSecret });
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await see(dialog, 'Mensagens e comentários');
  await see(dialog, 'Nenhum webhook recebido ainda');
  await see(dialog, 'assine estes campos');
  const [url, verifyToken] = await dialog.locator('pre').allTextContents();
  await meta.webhook({ accountId, url, verifyToken });
  const chat = { channel: 'instagram', from: '1', to: accountId, name: 'Lia Torres' };
  meta.comment({ ...chat, text: 'Linda' });
  await see(dialog, 'Último recebido em');
  await dialog.getByRole('button', { name: 'Fechar' }).last().click();

  await press(page, 'Comentários: Direct');
  await fill(dialog, { 'Palavras-chave': 'quero, preço', 'Mensagem privada': 'Posso contar?' });
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  const inbox = () => meta.received('instagram', chat.from);
  meta.comment({ ...chat, text: 'Qual o preço?' });
  await expect.poll(inbox).toMatchObject([{ text: 'Posso contar?' }]);

  meta.send({ ...chat, text: 'Pode', sentAt: hoursAgo(30) });
  const { id } = await until(
    async () => (await admin.get('/tickets?status=pending&showAll=true')).tickets[0],
  );
  await admin.put(`/tickets/${id}`, { status: 'open', userId: ester.id });
  await goTo(page, 'Atendimentos');
  await page.getByRole('link', { name: /Lia Torres/ }).click();
  await see(threadOf(page), 'Antes, comentou: “Qual o preço?”');
  await see(page, /só pessoas podem responder, por mais 5 d/);
  expect(await page.getByRole('button', { name: 'Enviar modelo' }).count()).toBe(0);
  await reply(page, 'R$ 15.900');
  await expect.poll(inbox).toMatchObject([{}, { tag: 'HUMAN_AGENT' }]);
});

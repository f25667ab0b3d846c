import { expect, it } from 'vitest';
import { givenShop, PASSWORD, signIn, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs, visit } = await startBrowser(product);
const shop = await givenShop(product, { name: 'Loja' });
const { admin, sales, line } = shop;
const newAgent = () => shop.user({ queueIds: [sales.id] });

const buttonsIn = (page, name: RegExp) => page.getByRole('main').getByRole('button', { name }).count();

it('opens the link that was followed after signing in, but not the last page of whoever signed out', async () => {
  const [agent, ticket] = [await newAgent(), await shop.customer().write('Tem a azul?')];
  const page = await visit(`/tickets/${ticket.uuid}`, { expected: REFUSED_CALL });
  const enter = () =>
    fill(page, { 'E-mail': agent.email, Senha: PASSWORD }).then(() => press(page, 'Entrar'));
  await page.waitForURL('**/login');
  await page.reload();
  await enter();
  await page.waitForURL(`**/tickets/${ticket.uuid}`);

  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await enter();
  await page.waitForURL('**/tickets');
});

it('asks for the current password once the profile has a new one', async () => {
  const agent = await newAgent();
  const page = await signInAs(agent, { expected: REFUSED_CALL });
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Perfil' }).click();
  await fill(page, { Senha: 'NovaSenha1' });
  await press(page, 'Salvar');
  await see(page, 'Digite a sua senha atual');
  await fill(page, { 'Senha atual': PASSWORD });
  await press(page, 'Salvar');
  await see(page, 'Perfil salvo');
  expect(await signIn(product, agent.email, 'NovaSenha1')).toMatchObject({ id: agent.id });
});

it('offers an agent no button that the server would refuse', async () => {
  await admin.post('/tags', { name: 'Proposta', kanban: 1 });
  await admin.post('/tags', { name: 'Quente' });
  const page = await signInAs(await newAgent());
  await goTo(page, 'Configurações', 'Tags');
  await page.getByRole('button', { name: 'Excluir Quente' }).waitFor();
  expect(await buttonsIn(page, /Excluir Proposta/)).toBe(0);
  await goTo(page, 'Contatos');
  await see(page, 'Unir');
  expect(await page.getByText(/Importar|Exportar/).count()).toBe(0);

  await goTo(page, 'Configurações', 'Conexões');
  await see(page, 'Conectado');
  const managing = /Adicionar|Editar|Excluir|Desconectar/;
  expect(await buttonsIn(page, managing)).toBe(0);
  for (const [value, count] of [
    ['enabled', 4],
    ['disabled', 0],
  ]) {
    await admin.put('/settings/agentsManageConnections', { value });
    await expect.poll(() => buttonsIn(page, managing)).toBe(count);
  }

  await product.whatsapp.logout(line.number);
  await press(page, 'Novo QR code');
  await page
    .getByRole('dialog')
    .getByRole('img', { name: /QR code/ })
    .waitFor();
  const qr = await until(async () => (await admin.get(`/whatsapp/${line.id}`)).qrcode);
  await product.whatsapp.pair({ qr, number: line.number });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

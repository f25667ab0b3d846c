import { addDays, todayIn, VIDEO_ORIGIN } from '@balcao/contracts';
import { expect, it } from 'vitest';
import { givenCompany, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser } from './browser.ts';

const product = await startProduct({ withWorker: false });
// Should the test's own answer for YouTube ever be missed, the name leads nowhere.
const { visit, signInAs } = await startBrowser(product, [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]);

it('lets a super who is no admin host a company, from its sign-up to its suspension', async () => {
  const host = await givenCompany(product, { admin: { super: true } });
  const owner = await signInAs(await host.user({ super: true }));
  const openTab = (name) => owner.getByRole('tab', { name }).click();
  async function add(button, values) {
    await press(owner, button);
    await fill(owner.getByRole('dialog'), values);
    await press(owner, 'Salvar');
    await owner.getByRole('dialog').waitFor({ state: 'detached' });
  }

  await goTo(owner, 'Configurações');
  await owner.getByRole('switch', { name: 'Cadastro público' }).click();
  await see(owner, 'Operação realizada com sucesso!');
  expect(await owner.getByRole('tab').allTextContents()).toEqual(['Empresas', 'Planos', 'Faturas', 'Ajuda']);
  await openTab('Planos');
  await add('Adicionar plano', { Nome: 'Básico', 'Valor mensal': '49,90', Usuários: '2' });
  await openTab('Ajuda');
  await add('Adicionar ajuda', { Título: 'Primeiros passos', Vídeo: 'https://youtu.be/abcDEF12345?t=3' });
  await openTab('Empresas');

  const customer = await visit('/login', { expected: /status of 401/ });
  await customer.getByRole('link', { name: 'Não tem uma conta? Cadastre-se' }).click();
  const credentials = { 'E-mail': 'padaria@example.test', Senha: PASSWORD };
  await fill(customer, { 'Nome da empresa': 'Padaria', ...credentials, Telefone: '+55 11 98765-4321' });
  await expectAccessible(customer);
  await press(customer, 'Cadastrar');
  await customer.getByRole('button', { name: 'Entrar', exact: true }).waitFor();
  await fill(customer, credentials);
  await press(customer, 'Entrar');
  await see(customer, /^Ativo até/);

  const row = owner.getByRole('row', { name: /Padaria/ });
  await see(row, 'em 3 dias');
  await expectAccessible(owner);
  const tints = [await row.evaluate(({ style }) => style.backgroundColor)];
  const { id } = (await host.admin.get('/companies?searchParam=padaria')).companies[0];
  const today = todayIn('America/Sao_Paulo', product.clock.now());
  // A date that moves while the dialog is open, as it does with a payment, outlives the saving.
  await press(row, 'Editar Padaria');
  await fill(owner.getByRole('dialog'), { Telefone: '(11) 95555-4444' });
  await host.admin.put(`/companies/${id}`, { dueDate: addDays(today, 5) });
  await press(owner, 'Salvar');
  await see(row, '(11) 95555-4444');
  await see(row, 'em 5 dias');
  tints.push(await row.evaluate(({ style }) => style.backgroundColor));
  await press(row, '+ Vencimento de Padaria');
  await see(row, /em 3\d dias/);
  tints.push(await row.evaluate(({ style }) => style.backgroundColor));
  expect([new Set(tints).size, tints[2]]).toEqual([3, '']);

  await goTo(owner, 'Configurações', 'Informativos');
  await add('Adicionar informativo', { Título: 'Manutenção', Texto: 'Domingo, às <b>2h</b>' });
  await press(customer, 'Informativos: há novidades');
  await customer.getByRole('button', { name: /^Manutenção/ }).click();
  await see(customer.getByRole('dialog', { name: 'Manutenção' }), 'Domingo, às <b>2h</b>');

  const fetched = [];
  await customer.route(
    ({ origin }) => origin !== product.url,
    (route) => {
      fetched.push(route.request().url());
      return route.fulfill({ contentType: 'text/html', body: '<p>Tocando</p>' });
    },
  );
  await customer.goto('/helps');
  await see(customer, 'Primeiros passos');
  await customer.getByRole('button', { name: 'Informativos', exact: true }).waitFor();
  expect(fetched).toEqual([]);
  await press(customer, 'Assistir no YouTube: Primeiros passos');
  await see(customer.frameLocator('iframe'), 'Tocando');
  expect(fetched).toEqual([`${VIDEO_ORIGIN}/embed/abcDEF12345?autoplay=1&rel=0`]);

  await customer.goto('/announcements');
  await see(customer, 'Esta empresa não possui permissão para acessar essa página!');
  await customer.waitForURL(({ pathname }) => pathname !== '/announcements');

  await host.admin.put(`/companies/${id}`, { status: false });
  await customer.waitForURL('**/login');
  await see(customer, /suspensa/);
});

import { expect, it } from 'vitest';
import { givenCompany, PASSWORD } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct({ withWorker: false });
const { signInAs } = await startBrowser(product);

async function openAsAdmin(screen: string) {
  const company = await givenCompany(product);
  const page = await signInAs(await company.user({ profile: 'admin' }), { expected: REFUSED_CALL });
  await goTo(page, 'Configurações', screen);
  return { ...company, page, dialog: page.getByRole('dialog') };
}

it('creates, edits and deletes a queue, and shows what a colleague adds', async () => {
  const { page, dialog, admin, queue } = await openAsAdmin('Filas');
  await see(page, 'Nenhum registro');
  await press(page, 'Adicionar fila');
  await fill(dialog, { Nome: 'V' });
  await press(dialog, 'Salvar');
  await see(dialog, 'Muito curto');
  await expectAccessible(page);
  await fill(dialog, { Nome: 'Vendas' });
  await dialog.getByRole('radio', { name: '#2aa463' }).check();
  await press(dialog, 'Salvar');

  await press(page, 'Editar Vendas');
  await fill(dialog, { Nome: 'Peças', Ordem: '2' });
  await press(dialog, 'Salvar');
  await see(page.getByRole('table'), 'Peças');
  expect(await admin.get('/queue')).toMatchObject([{ name: 'Peças', color: '#2aa463', orderQueue: 2 }]);

  await queue({ name: 'Suporte' });
  await press(page, 'Excluir Suporte');
  await press(dialog, 'Excluir');
  await dialog.waitFor({ state: 'detached' });
  expect(await page.getByRole('row').allTextContents()).toEqual([
    expect.any(String),
    expect.stringContaining('Peças'),
  ]);
});

it('adds a user, keeping what was typed when the server refuses, then pages and searches', async () => {
  const { page, dialog, admin, queue } = await openAsAdmin('Usuários');
  await queue({ name: 'Vendas' });
  await press(page, 'Adicionar usuário');
  await fill(dialog, { Nome: 'Zélia Araújo', 'E-mail': admin.email, Senha: PASSWORD });
  await dialog.getByRole('checkbox', { name: 'Vendas' }).click();
  await press(dialog, 'Salvar');
  await see(dialog, 'Já existe um usuário com este e-mail.');
  await expectAccessible(page);
  await fill(dialog, { 'E-mail': 'zelia@example.test' });
  await press(dialog, 'Salvar');
  await see(page.getByRole('row', { name: 'Zélia Araújo' }), 'Vendas');

  for (let n = 10; n < 30; n++) {
    await admin.post('/users', { name: `Colega ${n}`, email: `colega${n}@example.test`, password: PASSWORD });
  }
  const rows = page.getByRole('row');
  await expect
    .poll(() =>
      rows
        .last()
        .scrollIntoViewIfNeeded()
        .then(() => rows.count()),
    )
    .toBe(24);
  await page.getByRole('searchbox', { name: 'Buscar', exact: true }).fill('zelia');
  await expect.poll(() => rows.count()).toBe(2);
  await page.getByRole('searchbox', { name: 'Buscar', exact: true }).fill('ninguém');
  await see(page, 'Nada para “ninguém”');
});

it('saves settings, and refuses a bad one beside its field', async () => {
  const { page, admin } = await openAsAdmin('Geral');
  await fill(page, { 'Código do país': '0', 'Janela de retorno (minutos)': '30' });
  await press(page, 'Salvar');
  await see(page, 'Use de 1 a 3 dígitos');
  await expectAccessible(page);
  await fill(page, { 'Código do país': '351' });
  await press(page, 'Salvar');
  await see(page, 'Operação atualizada com sucesso.');
  const saved = Object.fromEntries((await admin.get('/settings')).map(({ key, value }) => [key, value]));
  expect(saved).toMatchObject({ defaultCountryCode: '351', returnWindow: '30' });
});

it("keeps an agent out of the admins' screens, in the language of their profile", async () => {
  const company = await givenCompany(product);
  const page = await signInAs(await company.user());
  await press(page, 'Sua conta');
  await page.getByRole('menuitem', { name: 'Perfil' }).click();
  await page.getByLabel('Idioma').selectOption('es');
  await press(page, 'Salvar');
  await see(page, 'Perfil guardado con éxito.');
  await page.goto('/users');
  await see(page, 'Esta empresa no tiene permiso para abrir esta página.');
  const sections = page.getByRole('navigation', { name: 'Menú principal' }).getByRole('link');
  expect(await sections.allTextContents()).toEqual([
    'Tickets',
    'Contactos',
    'Ventas',
    'Equipo',
    'Informes',
    'Configuración',
  ]);
});

import { expect, it } from 'vitest';
import { givenCompany, newNumber, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, reply, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

const stepsOn = (page) => page.getByRole('region', { name: 'Primeiros passos' });
const follow = (page, name: string) => page.getByRole('link', { name, exact: true }).click();

/** Its admin uses the browser and the API at once. */
async function givenNewCompany() {
  const company = await givenCompany(product);
  await company.admin.put('/settings/singleSession', { value: 'disabled' });
  return company;
}

it('takes a new admin to a first answer, which the dashboard then counts', async () => {
  const { admin, queue, user } = await givenNewCompany();
  const page = await signInAs(admin);
  const steps = stepsOn(page);
  await see(steps, '0 de 5');
  await expectAccessible(page);

  const sales = await queue({ name: 'Vendas', replyTarget: 60 });
  await see(steps, '1 de 5');
  await follow(steps, 'Conecte um canal');
  await press(page, 'Adicionar conexão');
  await fill(page, { Nome: 'Loja' });
  await press(page, 'Salvar');
  const line = await until(async () => (await admin.get('/whatsapp')).find(({ qrcode }) => qrcode));
  await admin.put(`/whatsapp/${line.id}`, { queueIds: [sales.id] });
  const number = newNumber();
  await product.whatsapp.pair({ qr: line.qrcode, number });
  await page.getByRole('cell', { name: 'Conectado', exact: true }).waitFor();
  await goTo(page, 'Atendimentos');
  await see(steps, '2 de 5');

  await user();
  await see(steps, '3 de 5');
  await product.whatsapp.send({ from: newNumber(), to: number, name: 'Caio', text: 'Tem a azul?' });
  await see(steps, '4 de 5');
  await page.getByRole('tab', { name: 'Aguardando 1' }).click();
  await press(page, 'Aceitar');
  await reply(page, 'Temos sim!');
  await until(async () => (await admin.get('/checklist')).isOver);
  await press(page, 'Resolver');
  await page.waitForURL('**/tickets');
  await steps.waitFor({ state: 'detached' });

  await goTo(page, 'Relatórios');
  const counter = (name) => page.locator(`dt:text-is("${name}") + dd a`).textContent();
  await expect.poll(() => counter('Resolvidos')).toBe('1');
  expect(await counter('Dentro da meta')).toBe('100%');
  await see(page.getByRole('row', { name: /Ester/ }), 'Online');
  await see(page.getByRole('region', { name: 'Motivos de encerramento' }), 'Sem motivo');
  await expectAccessible(page);

  await page.getByLabel('Período').selectOption('Escolher datas');
  await fill(page, { 'Data inicial': '' });
  await see(page, 'Parametrize o filtro');
  await fill(page, { 'Data inicial': '2020-01-01', 'Data final': '2020-01-31' });
  await expect.poll(() => counter('Resolvidos')).toBe('0');
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Exportar XLSX')]);
  expect(download.suggestedFilename()).toBe('dashboard_2020-01-01_2020-01-31.xlsx');
});

it('shows the next step on a phone, until it is dismissed', async () => {
  const { admin } = await givenNewCompany();
  const page = await signInAs(admin, { viewport: { width: 360, height: 740 } });
  await see(stepsOn(page), 'Crie uma fila');
  await press(page, 'Dispensar');
  await stepsOn(page).waitFor({ state: 'detached' });
  expect(await admin.get('/checklist')).toEqual({ done: [], isOver: true });
});

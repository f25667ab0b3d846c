import { expect, it } from 'vitest';
import { givenCompany, until } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { REFUSED_CALL, startBrowser } from './browser.ts';

const product = await startProduct({ withWorker: false });
const { signInAs } = await startBrowser(product);

const NO_UUID = '00000000-0000-4000-8000-000000000000';
const ROUTES = `
  / /tickets /tickets/${NO_UUID} /connections /quick-messages /todolist /schedules /tags /contacts /helps /users /files
  /prompts /queue-integration /messages-api /settings /kanban /financeiro /queues /announcements /subscription /chats
  /chats/${NO_UUID} /contact-lists /contact-lists/1/contacts /campaigns /campaign/1/report /campaigns-config
  /motos-ativas /new-moto /edit-moto/1 /taxas-cartao /consorcio /add-consorcio /vincular-consorcio/1 /vendedores /lojas
  /financiamento /vincular-motos-financiamento/1 /configuracao-ia /configuracao-ia/novo /configuracao-ia/editar/1
  /motorcycle-promotions`
  .trim()
  .split(/\s+/);

it('has a screen at every address that users of the Whaticket family know', async () => {
  const { admin } = await givenCompany(product, { admin: { super: true } });
  const page = await signInAs(admin, { expected: REFUSED_CALL });
  const deadEnd = page.getByText('Página não encontrada');
  async function goTo(route) {
    await page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, route);
  }
  const missing = [];
  for (const route of ROUTES) {
    // From a dead end each time, so that its going away shows that the route has a screen.
    // A screen whose record is missing may be leading elsewhere just now.
    await until(() => goTo('/nowhere').then(() => deadEnd.isVisible()));
    await goTo(route);
    await deadEnd.waitFor({ state: 'detached', timeout: 15_000 }).catch(() => missing.push(route));
  }
  expect(missing).toEqual([]);
});

it('words the audit log’s entries of a module that adds its own wording', async () => {
  const { admin } = await givenCompany(product);
  await admin.post('/cardBrands', { name: 'Bandeira Azul' });
  await admin.put('/settings/dealership', { value: 'disabled' });
  const page = await signInAs(admin, { at: '/audit' });
  await expect
    .poll(() => page.getByRole('table').textContent())
    .toMatch(/configuração Concessionária.*Criou a bandeira Bandeira Azul/);
});

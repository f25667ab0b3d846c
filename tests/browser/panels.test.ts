import { createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, LAPTOP, press, see, startBrowser } from './browser.ts';
import { openRow, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await withSharedLogins(await givenShop(product));

it("shows a page of the company's system beside the chat, with a signed context that soon expires", async () => {
  const { ticket, customer } = await shop.attending('Oi', 'Ana <b>');
  await shop.admin.put(`/tickets/${ticket.id}`, { userId: shop.admin.id });
  const page = await signInAs(shop.admin, { ...LAPTOP, at: '/panels' });
  await press(page, 'Adicionar painel');
  await fill(page, { Nome: 'Pedidos', Endereço: `${product.phoneUrl}/orders?loja=1` });
  await press(page, 'Salvar');
  const secret = await page.getByRole('dialog', { name: 'Segredo de Pedidos' }).locator('pre').textContent();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await goTo(page, 'Atendimentos');
  await openRow(page, 'Ana <b>');
  await press(page, 'Dados do contato');
  const frame = page.getByRole('region', { name: 'Pedidos' }).locator('iframe');
  await see(frame.contentFrame(), 'Pedidos de Ana <b>');
  expect(await frame.getAttribute('sandbox')).not.toContain('top-navigation');

  const { searchParams } = new URL(await frame.getAttribute('src'));
  const [header, claims, signature] = searchParams.get('balcao_context').split('.');
  expect(createHmac('sha256', secret).update(`${header}.${claims}`).digest('base64url')).toBe(signature);
  const context = JSON.parse(Buffer.from(claims, 'base64url').toString());
  expect([searchParams.get('loja'), context.exp - context.iat]).toEqual(['1', 300]);
  expect(context).toMatchObject({
    aud: product.phoneUrl,
    user: { email: shop.admin.email },
    ticket: { id: ticket.id },
    contact: { verified: expect.arrayContaining([{ kind: 'number', value: customer.number }]) },
  });
});

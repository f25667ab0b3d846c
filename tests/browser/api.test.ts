import { expect, it } from 'vitest';
import { callerOf } from '../support/caller.ts';
import { givenShop } from '../support/given.ts';
import { pdf } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { startReceiver } from '../support/receiver.ts';
import { expectAccessible, fill, goTo, press, REFUSED_CALL, see, startBrowser } from './browser.ts';

const product = await startProduct({ settings: { OUTBOUND_ALLOW_HOSTS: '127.0.0.1' } });
const { signInAs } = await startBrowser(product);

it('sends tests, makes a key, rotates a token, follows a webhook and opens the reference', async () => {
  const shop = await givenShop(product, { name: 'Loja' });
  const customer = shop.customer();
  const page = await signInAs(shop.admin, { expected: REFUSED_CALL });
  await goTo(page, 'Configurações', 'API');

  const text = page.getByRole('region', { name: 'Mensagem de texto' });
  await fill(text, { Token: 'errado', Número: customer.number, Mensagem: 'Teste' });
  await press(text, 'Enviar teste');
  await see(text, 'O token não pertence a nenhuma conexão.');
  await fill(text, { Token: shop.system.token });
  await press(text, 'Enviar teste');
  await see(page, 'Mensagem enviada com sucesso');
  const media = page.getByRole('region', { name: 'Mensagem com arquivo' });
  await fill(media, { Número: customer.number, 'Legenda (opcional)': 'Boleto' });
  await media
    .locator('[type=file]')
    .setInputFiles({ name: 'a.pdf', mimeType: 'application/pdf', buffer: pdf() });
  await press(media, 'Enviar teste');
  await expect.poll(customer.inbox).toEqual(['Teste', 'Boleto']);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Chaves' }).click();
  await press(page, 'Nova chave');
  await fill(page, { Nome: 'ERP' });
  await press(page, 'Contatos e negócios');
  await press(page, 'Salvar');
  const key = callerOf(product.url, await page.getByText(/^balcao_/).innerText());
  expect(await key.outcome('GET', '/contacts')).toBe('200');
  await press(page, 'Já copiei');

  await page.getByRole('tab', { name: 'Tokens' }).click();
  await press(page, 'Novo token para Loja');
  await press(page, 'Gerar token');
  await see(page, 'O anterior vale até');

  const receiver = await startReceiver();
  receiver.answer = (response) => response.writeHead(500).end();
  await page.getByRole('tab', { name: 'Webhooks' }).click();
  await press(page, 'Adicionar webhook');
  await fill(page, { Endereço: receiver.url });
  await press(page, 'Salvar');
  await press(page, 'Enviar teste');
  await page.getByText('webhook.test').click();
  await see(page, 'HTTP 500');
  receiver.answer = (response) => response.end();
  await press(page, 'Reenviar');
  await see(page.locator('summary'), 'Entregue');

  const elsewhere = [];
  await page.route(
    (url) => url.origin !== product.url,
    (route) => elsewhere.push(route.request().url()) && route.abort(),
  );
  await page.goto('/api/docs#/external/external.send');
  await see(page, 'Idempotency-Key');
  expect(elsewhere).toEqual([]);
});

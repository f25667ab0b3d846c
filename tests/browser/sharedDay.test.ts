import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { asMedia, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, press, reply, see, startBrowser, threadOf } from './browser.ts';
import { chooseFor } from './conversation.ts';
import { listed, openRow, openTab, rowOf, withSharedLogins } from './ticketsScreen.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);

it("lets two agents share a day's work without stepping on each other", async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const denise = await shop.user({ name: 'Denise', queueIds: [shop.sales.id] });
  await shop.admin.post('/quick-messages', { shortcode: 'ola', message: 'Olá, {{firstName}}!', geral: true });
  const [ruis, denises] = [await signInAs(shop.agent), await signInAs(denise, { colorScheme: 'dark' })];
  const both = (act) => Promise.all([ruis, denises].map(act));
  const [ana, beto] = [shop.customer('Ana Lima'), shop.customer('Beto Paiva')];

  // Both see the line, and each takes one customer out of it.
  await both((page) => openTab(page, 'Aguardando'));
  await ana.write('Quebrou esta peça', asMedia('image', picture(), 'image/png'));
  await beto.write('Quanto custa a revisão?');
  await both((page) => expect.poll(() => listed(page)).toEqual(['Beto Paiva', 'Ana Lima']));
  await rowOf(ruis, ana.name).getByRole('button', { name: 'Aceitar' }).click();
  await expect.poll(() => listed(denises)).toEqual(['Beto Paiva']);
  await rowOf(denises, beto.name).getByRole('button', { name: 'Aceitar' }).click();

  await denises.getByRole('textbox', { name: 'Mensagem' }).fill('/ola');
  await denises.getByRole('option').click();
  await press(denises, 'Enviar');
  await chooseFor(denises, 'Quanto custa', 'Responder');
  await reply(denises, 'R$ 320');
  await expect.poll(beto.inbox).toEqual(['*Denise:*\nOlá, Beto!', '*Denise:*\nR$ 320']);
  await both(expectAccessible);
  await press(denises, 'Resolver');

  // Rui hands his over with a note, and Denise finds the whole story.
  await reply(ruis, 'Vou chamar quem entende disso');
  await press(ruis, 'Nota');
  await ruis.getByRole('textbox', { name: 'Nota interna' }).fill('Ainda está na garantia');
  await ruis.keyboard.press('Enter');
  await see(threadOf(ruis).getByRole('note'), 'Ainda está na garantia');
  await press(ruis, 'Transferir');
  await ruis.getByRole('combobox', { name: 'Usuário' }).fill('den');
  await ruis.getByRole('option', { name: 'Denise' }).click();
  await press(ruis.getByRole('dialog'), 'Transferir');
  await expect.poll(() => listed(ruis)).toEqual([]);

  await openRow(denises, ana.name);
  for (const text of ['Quebrou esta peça', 'Ainda está na garantia', /Rui transferiu/])
    await see(threadOf(denises), text);
  await reply(denises, 'Trocamos sem custo');
  await expect
    .poll(ana.inbox)
    .toEqual(['*Rui:*\nVou chamar quem entende disso', '*Denise:*\nTrocamos sem custo']);
  await press(denises, 'Resolver');

  // Beto comes back to Rui, who reads what Denise told him.
  await beto.send('Pode agendar');
  await openTab(ruis, 'Aguardando 1');
  await rowOf(ruis, beto.name).getByRole('button', { name: 'Aceitar' }).click();
  await see(threadOf(ruis), 'R$ 320');
  await both(expectAccessible);
  await press(ruis, 'Resolver');
  await both((page) => openTab(page, 'Resolvidos 3'));
});

it('opens a ticket in the inbox on less than 350 kB of gzipped JavaScript', async () => {
  const shop = await withSharedLogins(await givenShop(product));
  const { ticket } = await shop.attending();
  const page = await (await signInAs(shop.admin)).context().newPage();
  const scripts = new Set<string>();
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.add(new URL(request.url()).pathname),
  );
  await page.goto(`/tickets/${ticket.uuid}`);
  await see(threadOf(page), 'Olá');
  await page.getByRole('textbox', { name: 'Mensagem' }).waitFor();

  const files = await Promise.all(
    [...scripts].map((path) => readFile(new URL(`../../apps/web/dist${path}`, import.meta.url))),
  );
  const bytes = files.reduce((total, file) => total + gzipSync(file).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(350_000);
});

import { expect, it } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser } from './browser.ts';

const product = await startProduct();
const { signInAs } = await startBrowser(product);
const shop = await givenShop(product);
const { admin } = shop;
const [lead, won] = [
  await admin.post('/tags', { name: 'Interessado', kanban: 1 }),
  await admin.post('/tags', { name: 'Fechado', kanban: 1 }),
];

async function openScreen(path: string, options = {}) {
  const user = await shop.user({ profile: 'supervisor', queueIds: [shop.sales.id] });
  const page = await signInAs(user, { at: path, ...options });
  return { page, user, dialog: page.getByRole('dialog') };
}

const laneOf = (page, name) => page.getByRole('region', { name });
const tagsOf =
  ({ id }) =>
  async () =>
    (await admin.get(`/tickets/${id}`)).tags.map(({ name }) => name);
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + Math.min(height / 2, 60) };
};

it('moves a kanban card by mouse, keyboard and menu, and follows a colleague live', async () => {
  const { page } = await openScreen('/kanban');
  await see(laneOf(page, 'Interessado'), 'Arraste um ticket para cá');
  const ticket = await shop.customer('Lara Pinto').write('Quero a azul');
  const card = page.getByRole('article', { name: 'Lara Pinto' });
  await see(laneOf(page, 'Sem etapa'), 'Quero a azul');
  await expectAccessible(page);

  const [from, to] = [await middleOf(card), await middleOf(laneOf(page, 'Interessado'))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 8 });
  await see(page, 'Sobre a coluna Interessado');
  await page.mouse.up();
  await expect.poll(tagsOf(ticket)).toEqual(['Interessado']);

  await page.getByRole('button', { name: 'Arrastar Lara Pinto' }).press('Space');
  await see(page, 'Sobre a coluna Interessado');
  await page.keyboard.press('ArrowRight');
  await see(page, 'Sobre a coluna Fechado');
  await page.keyboard.press('Space');
  await expect.poll(tagsOf(ticket)).toEqual(['Fechado']);

  await press(page, 'Mover Lara Pinto');
  await page.getByRole('menuitem', { name: 'Sem etapa' }).click();
  await expect.poll(tagsOf(ticket)).toEqual([]);

  await admin.put(`/ticket-tags/${ticket.id}/${won.id}`);
  await see(laneOf(page, 'Fechado'), 'Lara Pinto');
  await admin.put(`/tickets/${ticket.id}`, { status: 'closed' });
  await card.waitFor({ state: 'detached' });
});

it('moves a card by a long touch, and pages a long lane', async () => {
  const { page } = await openScreen('/kanban', { hasTouch: true, viewport: { width: 820, height: 700 } });
  const ticket = await shop.customer('Téo Ramos').write('Oi');
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await middleOf(page.getByRole('article', { name: 'Téo Ramos' })));
  await see(page, 'Sobre a coluna Sem etapa');
  await touch('touchMove', await middleOf(laneOf(page, 'Interessado')));
  await see(page, 'Sobre a coluna Interessado');
  await touch('touchEnd');
  await expect.poll(tagsOf(ticket)).toEqual([lead.name]);

  await shop.customer('Primeiro').write('Oi');
  await Promise.all(Array.from({ length: 44 }, (_, n) => shop.customer(`Cliente ${n}`).send('Oi')));
  await expect.poll(() => admin.get('/ticket/kanban?lane=none')).toMatchObject({ count: 45 });
  await page.reload();
  const lane = laneOf(page, 'Sem etapa');
  await see(lane, /^45$/);
  await lane.hover();
  const scrollOn = () => page.mouse.wheel(0, 3000).then(() => lane.getByText('Primeiro').count());
  await expect.poll(scrollOn).toBe(1);
});

it('creates a tag that becomes a lane', async () => {
  const { page, dialog } = await openScreen('/tags');
  await press(page, 'Adicionar tag');
  await fill(dialog, { Nome: 'Test ride' });
  await dialog.getByRole('switch', { name: 'Kanban' }).check();
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await see(page.getByRole('table'), 'Test ride');
  await goTo(page, 'Atendimentos', 'Kanban');
  expect(await laneOf(page, 'Test ride').textContent()).toContain('Test ride');
});

it('saves a quick message with an attachment, and removes it', async () => {
  const { page, dialog, user } = await openScreen('/quick-messages');
  await press(page, 'Adicionar resposta');
  await fill(dialog, { Atalho: 'tabela', Resposta: 'Segue, {{firstName}}' });
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'preços.txt', mimeType: 'text/plain', buffer: Buffer.from('R$') });
  await expectAccessible(page);
  await press(dialog, 'Salvar');
  await see(page.getByRole('table'), 'preços.txt');

  await press(page, 'Editar /tabela');
  await press(dialog, 'Remover preços.txt');
  await press(dialog, 'Salvar');
  await see(page.getByRole('table'), 'Sem anexo');
  expect(await page.getByRole('row').count()).toBe(2);
  expect(await admin.get(`/quick-messages?userId=${user.id}`)).toMatchObject({ count: 0 });
});

import { expect, it } from 'vitest';
import { givenCompany } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, goTo, press, see, startBrowser } from './browser.ts';

const product = await startProduct({ withWorker: false });
const { signInAs } = await startBrowser(product);

it('sets hours, builds a menu, and tries both in the simulator', async () => {
  const { admin, queue, user } = await givenCompany(product);
  const workshop = await queue({ name: 'Oficina', greetingMessage: 'Do que precisa?' });
  const line = await admin.post('/whatsapp', { name: 'Loja', queueIds: [workshop.id] });
  const page = await signInAs(await user({ profile: 'admin' }));
  const dialog = page.getByRole('dialog').last();
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();

  await goTo(page, 'Configurações');
  await page.getByLabel('Horário de atendimento').selectOption('queue');
  await fill(page, { Feriados: '2099-01-08' });
  await press(page, 'Todo ano');
  await press(page, 'Salvar');
  await expect
    .poll(() => admin.get('/settings'))
    .toContainEqual(expect.objectContaining({ key: 'holidays', value: '01-08' }));

  await goTo(page, 'Configurações', 'Filas');
  await press(page, 'Editar Oficina');
  await tab('Horários de Atendimento');
  await press(dialog, 'Segunda-feira: adicionar intervalo');
  await press(dialog, 'Repetir segunda até sexta');
  await fill(dialog, { 'Mensagem de fora de expediente': 'Já voltamos.', 'Sábado: fecha às': '' });
  await tab('Distribuição');
  await dialog.getByLabel('Atribuição automática').selectOption('leastBusy');
  await press(dialog, 'Salvar');
  // The refusal brings its tab back.
  await dialog.getByRole('alert').waitFor();
  await expectAccessible(page);
  await fill(dialog, { 'Sábado: fecha às': '13:00' });
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  expect((await admin.get(`/queue/${workshop.id}`)).assignment).toBe('leastBusy');

  await press(page, 'Menu de Oficina');
  for (const [button, Título, Mensagem] of [
    ['Adicionar opção', 'Peças', 'Qual peça?'],
    ['Adicionar opção', 'Revisão', 'Qual revisão?'],
    ['Adicionar subopção a Revisão', 'Primeira', 'É grátis.'],
  ]) {
    await press(page, button);
    await fill(dialog, { Título, Mensagem });
    await press(dialog, 'Salvar');
    await page.getByRole('button', { name: `Editar ${Título}` }).waitFor();
  }
  await press(page, 'Subir Revisão');
  await page.getByRole('button', { name: 'Subir Peças' }).waitFor();

  async function write(at, text, answer) {
    await page.getByLabel('Simular este horário').fill(at);
    await page.getByLabel('Escreva como o cliente').fill(text);
    await press(page, 'Enviar');
    await see(page.getByRole('log'), answer);
  }
  await write('2099-01-06T10:00', 'Oi', 'Do que precisa?');
  await write('2099-01-06T10:01', '1', 'Qual revisão?');
  await expectAccessible(page);
  for (const closed of ['2099-01-06T12:30', '2099-01-08T10:00']) {
    await press(page, 'Recomeçar');
    await see(page, 'Converse com o robô');
    await write(closed, 'Oi', 'Já voltamos.');
  }
  await press(dialog, 'Fechar');

  await goTo(page, 'Configurações', 'Conexões');
  await press(page, 'Editar Loja');
  await tab('Prazos');
  await fill(dialog, { 'Transferir após (min)': '5' });
  await dialog.getByLabel('Fila de transferência').selectOption('Oficina');
  await press(dialog, 'Salvar');
  await dialog.waitFor({ state: 'detached' });
  expect(await admin.get(`/whatsapp/${line.id}`)).toMatchObject({
    timeToTransfer: 5,
    transferQueueId: workshop.id,
  });

  await page.getByRole('banner').getByRole('button').last().click();
  await page.getByRole('menuitem', { name: 'Ficar ausente' }).click();
  await see(page.getByRole('banner'), 'Ausente');
});

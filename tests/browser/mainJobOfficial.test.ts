import { it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { expectAccessible, fill, press, see, startBrowser } from './browser.ts';
import { doMainJob } from './mainJob.ts';

const product = await startProduct();
const { visit } = await startBrowser(product);

const CREDENTIALS = [
  'Identificação do número',
  'Identificação da conta',
  'Token de acesso',
  'Chave secreta do app',
];

it('goes from an empty install to a resolved conversation, through the Cloud API', () =>
  doMainJob(product, visit, async (page, phone) => {
    await press(phone, 'Registrar');
    await page.getByRole('tab', { name: 'API oficial' }).click();
    await page.getByRole('switch', { name: 'Usar a API oficial da Meta' }).click();
    for (const label of CREDENTIALS)
      await fill(page, { [label]: await phone.getByLabel(label).inputValue() });
    for (const name of ['URL de callback', 'Token de verificação'])
      await fill(phone, { [name]: await page.getByRole('group', { name }).locator('pre').textContent() });
    await press(phone, 'Verificar e salvar');
    await see(phone, 'O webhook está verificado.');
    await expectAccessible(page);

    await press(page, 'Salvar');
    await see(page, 'até 250 clientes a cada 24 horas');
    await page.getByRole('dialog').press('Escape');
  }));

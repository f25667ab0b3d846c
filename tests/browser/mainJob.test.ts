import { it } from 'vitest';
import { startProduct } from '../support/product.ts';
import { expectAccessible, press, startBrowser } from './browser.ts';
import { doMainJob } from './mainJob.ts';

const product = await startProduct();
const { visit } = await startBrowser(product);

/** Drops a picture on the phone page, so that the code is read as it was drawn. */
const scan = (phone, picture: Buffer) =>
  phone.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'qr.png', { type: 'image/png' }));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [...picture],
  );

it('goes from an empty install to a resolved conversation, by QR code', () =>
  doMainJob(product, visit, async (page, phone) => {
    await press(page, 'Salvar');
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    await expectAccessible(page);

    await scan(phone, await page.getByRole('img', { name: 'QR code' }).screenshot());
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }));

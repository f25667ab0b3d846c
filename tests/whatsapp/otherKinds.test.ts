import { expect, it } from 'vitest';
import { givenShop, until } from '../support/given.ts';
import { asMedia, pdf, picture } from '../support/media.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const { whatsapp } = product;
const shop = await givenShop(product);
const { admin, line } = shop;

const photo = asMedia('image', picture('64x64'), 'image/png');

it.each(['HD_IMAGE_DUAL_UPLOAD', 'HD_VIDEO_DUAL_UPLOAD', 'MOTION_PHOTO'])(
  'shows a picture once when its %s follows, from either phone',
  async (as) => {
    const customer = shop.customer();
    const id = await customer.send('Olha', photo);
    await customer.send(undefined, { ...photo, childOf: { id, as } });
    await whatsapp.type({ from: line.number, to: customer.number, ...photo, childOf: { id: 'NOSSA', as } });
    expect(await shop.textsIn(await customer.write('Fim'))).toEqual(['Olha', 'Fim']);
  },
);

it('shows each picture of an album', async () => {
  const customer = shop.customer();
  const id = await customer.send(undefined, { message: { albumMessage: { expectedImageCount: 2 } } });
  await customer.send('Frente', { ...photo, childOf: { id, as: 'MEDIA_ALBUM' } });
  const ticket = await customer.write('Verso', { ...photo, childOf: { id, as: 'MEDIA_ALBUM' } });
  expect(await shop.textsIn(ticket)).toEqual(['Frente', 'Verso']);
});

it("shows a business's template with its link and its PDF, though that has expired", async () => {
  const bank = shop.customer();
  const bill = pdf();
  const links = [{ text: 'Ver boleto', url: 'https://example.test/b/12' }];
  await whatsapp.setFaults({ number: bank.number, media: 403 });
  const ticket = await bank.write('O boleto da revisão chegou.', {
    ...asMedia('document', bill, 'application/pdf', { fileName: 'boleto.pdf' }),
    links,
  });
  await expect
    .poll(() => shop.messagesIn(ticket))
    .toMatchObject([
      {
        body: 'O boleto da revisão chegou.',
        mediaUrl: expect.any(String),
        details: { media: { name: 'boleto.pdf', size: bill.length }, buttons: links },
      },
    ]);
});

it('shows an animated sticker as a sticker', async () => {
  const stickerMessage = { mimetype: 'application/was', isAnimated: true, isLottie: true };
  const message = { lottieStickerMessage: { message: { stickerMessage } } };
  expect(await shop.customer().write(undefined, { message })).toMatchObject({ lastMessageType: 'sticker' });
});

it("makes nothing of WhatsApp's own notices", async () => {
  await whatsapp.announce({ to: line.number, text: 'Conheça as novidades' });
  await shop.customer().write('Oi');
  await until(() => whatsapp.backlog(line.number) === 0);
  const { tickets } = await admin.get('/tickets?showAll=true&pageSize=200');
  expect(tickets.map(({ lastMessage }) => lastMessage)).not.toContain('Conheça as novidades');
});

it.each(['status', 'message'])("acknowledges a customer's status that comes as <%s>", async (tag) => {
  const customer = shop.customer();
  await whatsapp.postStatus({ from: customer.number, to: line.number, tag });
  expect(await shop.textsIn(await customer.write('Oi'))).toEqual(['Oi']);
  await expect.poll(() => whatsapp.backlog(line.number)).toBe(0);
});

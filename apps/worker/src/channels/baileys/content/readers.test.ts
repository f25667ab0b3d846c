import { proto } from '@whiskeysockets/baileys';
import { expect, it } from 'vitest';
import { contentOf } from './contentOf.ts';

const flow = (...buttons) => ({
  buttons: buttons.map((each) => ({ buttonParamsJson: JSON.stringify(each) })),
});
const poll = { name: 'Cor?', options: [{ optionName: 'Azul' }] };
const shownPoll = { mediaType: 'poll', body: 'Cor?', details: { poll: { options: ['Azul'] } } };

it.each([
  [
    'a product on sale',
    {
      productMessage: {
        body: 'Tem?',
        product: {
          title: 'Luva',
          retailerId: 'L1',
          currencyCode: 'MXN',
          priceAmount1000: 2_000_000,
          salePriceAmount1000: 1_499_500,
          productImage: { mimetype: 'image/jpeg' },
        },
      },
    },
    {
      mediaType: 'product',
      body: 'Tem?\nLuva\n$1,499.50',
      details: { product: { code: 'L1' }, media: { name: 'imagem.jpg' } },
    },
  ],
  [
    'an order without prices',
    { orderMessage: { itemCount: 3, totalAmount1000: 0, totalCurrencyCode: 'BRL' } },
    { mediaType: 'order', body: '', details: { order: { itemCount: 3, total: undefined } } },
  ],
  [
    'an event',
    { eventMessage: { name: 'Passeio', startTime: 1_800_000_000, location: { name: 'Loja' } } },
    {
      mediaType: 'event',
      body: 'Passeio\nLoja',
      details: { event: { startsAt: '2027-01-15T08:00:00.000Z', endsAt: undefined } },
    },
  ],
  [
    'an invitation',
    { groupInviteMessage: { groupName: 'Trilheiros', caption: 'Entre' } },
    { mediaType: 'invite', body: 'Trilheiros\nEntre', details: { invite: { to: 'group' } } },
  ],
  [
    'a poll in its fourth form',
    { pollCreationMessageV4: { message: { pollCreationMessageV3: poll } } },
    shownPoll,
  ],
  ['a poll in its fifth form', { pollCreationMessageV5: poll }, shownPoll],
  [
    "a poll's result",
    { pollResultSnapshotMessage: { name: 'Cor?', pollVotes: [{ optionName: 'Azul', optionVoteCount: 4 }] } },
    { body: 'Cor?\n- Azul: 4' },
  ],
  [
    'an interactive template, without its link that is no web address',
    {
      templateMessage: {
        interactiveMessageTemplate: {
          header: { title: 'Entrega', imageMessage: {} },
          body: { text: 'Saiu hoje' },
          footer: { text: 'Correio' },
          nativeFlowMessage: flow(
            { display_text: 'Rastrear', url: 'https://example.test/r' },
            { display_text: 'Abrir', url: 'javascript:alert(1)' },
            { display_text: 'Cupom', copy_code: 'DEZ' },
          ),
        },
      },
    },
    {
      mediaType: 'image',
      body: 'Entrega\nSaiu hoje\nCorreio',
      details: {
        buttons: [
          { text: 'Rastrear', url: 'https://example.test/r' },
          { text: 'Abrir', url: undefined },
          { value: 'DEZ' },
        ],
      },
    },
  ],
  [
    'a Pix key',
    {
      viewOnceMessage: {
        message: {
          interactiveMessage: {
            nativeFlowMessage: flow({ payment_settings: [{ pix_static_code: { key: 'pix@loja.test' } }] }),
          },
        },
      },
    },
    { mediaType: 'chat', details: { buttons: [{ text: 'Pix', value: 'pix@loja.test' }] } },
  ],
  [
    'a list',
    { listMessage: { description: 'Escolha', sections: [{ rows: [{ title: 'Peças' }] }] } },
    { body: 'Escolha', details: { buttons: [{ text: 'Peças' }] } },
  ],
  [
    'a template that holds nothing',
    { templateMessage: {} },
    { details: { unsupportedKind: 'templateMessage' } },
  ],
])('reads %s', (_, message, expected) => {
  expect(contentOf(proto.Message.fromObject(message))).toMatchObject(expected);
});

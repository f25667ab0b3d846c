import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

const deal = await balcao.deals.upsert({
  body: {
    externalId: 'pedido-481',
    contact: { number: '+55 11 97777-0102' },
    title: 'Pedido 481',
    value: '349.90',
    status: 'won',
  },
});
console.log(deal);

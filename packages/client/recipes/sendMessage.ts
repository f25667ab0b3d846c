import { createClient } from '@balcao/client';

const balcao = createClient({ url: process.env.BALCAO_URL!, token: process.env.BALCAO_KEY! });

const sent = await balcao.external.sendToContact({
  body: { number: '+55 11 97777-0102', name: 'Ana Lima', body: 'Seu pedido 481 saiu para entrega.' },
  idempotencyKey: 'pedido-481-saiu',
});
console.log(sent);

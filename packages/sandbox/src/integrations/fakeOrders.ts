import { escapeUTF8 } from 'entities';
import { Router } from 'express';
import { z } from 'zod';

const context = z.object({ contact: z.object({ id: z.int(), name: z.string() }) });

const ORDERS = [
  ['Capacete fechado', 'Entregue'],
  ['Kit de revisão', 'A caminho'],
  ['Capa de chuva', 'Aguardando pagamento'],
];

/** A shop's page for a panel. Its orders are made up, so it skips checking the signature, as no real one may. */
export const fakeOrders = (): Router =>
  Router().get('/orders', ({ query }, response) => {
    const [, claims = ''] = z.string().parse(query.balcao_context).split('.');
    const { id, name } = context.parse(JSON.parse(Buffer.from(claims, 'base64url').toString())).contact;
    const rows = ORDERS.slice(0, 1 + (id % ORDERS.length)).map(
      ([item, state], place) => `<p>#${4000 + id * 3 + place} ${item}<br><small>${state}</small></p>`,
    );
    response.send(`<!doctype html><html lang="pt"><title>Pedidos</title><meta name="color-scheme" content="light dark">
<body style="font: 13px sans-serif; margin: 0 16px"><main><p>Pedidos de <b>${escapeUTF8(name)}</b></p>${rows.join('')}</main></html>`);
  });

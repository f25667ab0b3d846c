import express, { type Response } from 'express';
import { z } from 'zod';
import { PIX_KEY, postNotice, type Bank } from './bank.ts';
import type { FakeCharge } from './fakeCharge.ts';

export const EFI_CLIENT = { id: 'Client_Id_sandbox', secret: 'Client_Secret_sandbox' };
const TOKEN = 'sandbox.access.token';

const order = z.object({
  calendario: z.object({ expiracao: z.int().positive() }),
  valor: z.object({ original: z.string().regex(/^\d{1,10}\.\d\d$/) }),
  chave: z.literal(PIX_KEY),
  solicitacaoPagador: z.string().max(140).default(''),
});

const refuse = (response: Response, status: number, nome: string, mensagem: string) =>
  void response.status(status).json({ nome, mensagem });

/** A refund leaves the charge `CONCLUIDA`, and shows only inside its Pix. */
const pixOf = ({ id, reference, paid, refunds }: FakeCharge) =>
  paid && [
    {
      endToEndId: `E${String(id).padStart(31, '0')}`,
      txid: reference,
      valor: paid,
      horario: new Date(),
      devolucoes: refunds?.map(({ value, isPending }, place) => ({
        id: String(place + 1),
        rtrId: `D${`${id}${place}`.padStart(31, '0')}`,
        valor: value,
        horario: { solicitacao: new Date() },
        status: isPending ? 'EM_PROCESSAMENTO' : 'DEVOLVIDO',
      })),
    },
  ];

const present = (charge: FakeCharge) => ({
  txid: charge.reference,
  status: charge.paid ? 'CONCLUIDA' : 'ATIVA',
  calendario: { expiracao: 3600 },
  valor: { original: charge.value },
  chave: PIX_KEY,
  solicitacaoPagador: charge.description,
  loc: { id: charge.id },
  pixCopiaECola: charge.code,
  pix: pixOf(charge),
});

export const notifyAsEfi = ({ ledger: { webhooks } }: Bank, charge: FakeCharge) =>
  postNotice(webhooks.efi && `${webhooks.efi}/pix`, { pix: pixOf({ paid: charge.value, ...charge }) });

/** Efí's Pix API. Its server asks for the client certificate. */
export function fakeEfi(bank: Bank) {
  const find = (txid: string) => bank.chargesAt('efi').find(({ reference }) => reference === txid);
  return express()
    .use(bank.misbehave({ nome: 'erro_aplicacao', mensagem: 'Ocorreu um erro na aplicação' }), express.json())
    .post('/oauth/token', (request, response) => {
      const isKnown =
        request.get('authorization') === `Basic ${btoa(`${EFI_CLIENT.id}:${EFI_CLIENT.secret}`)}`;
      const { success } = z.object({ grant_type: z.literal('client_credentials') }).safeParse(request.body);
      if (isKnown && success) response.json({ access_token: TOKEN, token_type: 'Bearer', expires_in: 3600 });
      else response.status(401).json({ error: 'invalid_client' });
    })
    .use((request, response, next) => {
      if (request.get('authorization') === `Bearer ${TOKEN}`) next();
      else response.status(401).json({ error: 'invalid_token' });
    })
    .put('/v2/cob/:txid', ({ params: { txid }, body, socket }, response) => {
      const { data } = order.safeParse(body);
      if (!data || !/^[a-z\d]{26,35}$/i.test(txid))
        return refuse(response, 400, 'json_invalido', 'Valores ou tipos de campo inválidos');
      if (find(txid)) return refuse(response, 409, 'txid_duplicado', 'Campo txid informado já foi utilizado');
      const charge = bank.open({
        provider: 'efi',
        reference: txid,
        value: data.valor.original,
        description: data.solicitacaoPagador,
      });
      if (bank.fault === 'forgetful') socket.destroy();
      else response.status(201).json(present(charge));
    })
    .get('/v2/cob/:txid', ({ params }, response) => {
      const charge = find(params.txid);
      if (charge) response.json(present(charge));
      else
        refuse(response, 400, 'cobranca_nao_encontrada', 'Nenhuma cobrança encontrada para o txid informado');
    })
    .get('/v2/loc/:id/qrcode', ({ params }, response) => {
      const charge = bank.chargesAt('efi').find(({ id }) => String(id) === params.id);
      if (charge) response.json({ qrcode: charge.code });
      else
        refuse(response, 400, 'location_nao_encontrada', 'Nenhuma location encontrada para o id informado');
    })
    .put('/v2/webhook/:key', async (request, response) => {
      const { webhookUrl } = z.object({ webhookUrl: z.url() }).safeParse(request.body).data ?? {};
      const isAsked = request.params.key === PIX_KEY && request.get('x-skip-mtls-checking') === 'true';
      if (!isAsked || !(await postNotice(webhookUrl, { evento: 'teste_webhook' }))) {
        return refuse(response, 400, 'webhook_invalido', 'A URL informada não respondeu');
      }
      bank.ledger.webhooks.efi = webhookUrl;
      bank.save();
      response.status(201).json({ webhookUrl });
    });
}

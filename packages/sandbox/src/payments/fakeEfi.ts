import express, { type Request, type Response } from 'express';
import { z } from 'zod';
import { PIX_KEY, postNotice, type Bank } from './bank.ts';
import type { FakeCharge } from './fakeCharge.ts';

export const EFI_CLIENT = { id: 'Client_Id_sandbox', secret: 'Client_Secret_sandbox' };
const TOKEN = 'sandbox.access.token';
/** Any client id that starts so is a company's account, with the same secret. */
export const COMPANY_CLIENT = 'Client_Id_company';

/** Nothing, for the platform's. */
const accountOf = (request: Request) =>
  request.get('authorization')?.slice(`Bearer ${TOKEN}`.length) || undefined;
const ownsKey = (request: Request, key: string) => (key === PIX_KEY) === (accountOf(request) === undefined);
const webhookNameOf = (key = PIX_KEY) => (key === PIX_KEY ? 'efi' : key);

const order = z.object({
  calendario: z.object({ expiracao: z.int().positive() }),
  valor: z.object({ original: z.string().regex(/^\d{1,10}\.\d\d$/) }),
  chave: z.string(),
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
  status: charge.paid ? 'CONCLUIDA' : charge.isCancelled ? 'REMOVIDA_PELO_USUARIO_RECEBEDOR' : 'ATIVA',
  calendario: { expiracao: 3600 },
  valor: { original: charge.value },
  chave: charge.pixKey ?? PIX_KEY,
  solicitacaoPagador: charge.description,
  loc: { id: charge.id },
  pixCopiaECola: charge.code,
  pix: pixOf(charge),
});

export function notifyAsEfi({ ledger }: Bank, charge: FakeCharge): Promise<boolean> {
  const url = ledger.webhooks[webhookNameOf(charge.pixKey)];
  return postNotice(url && `${url}/pix`, { pix: pixOf({ paid: charge.value, ...charge }) });
}

/** Efí's Pix API. Its server asks for the client certificate. */
export function fakeEfi(bank: Bank) {
  const find = (request: Request) =>
    bank.chargesAt('efi', accountOf(request)).find(({ reference }) => reference === request.params.txid);
  return express()
    .use(bank.misbehave({ nome: 'erro_aplicacao', mensagem: 'Ocorreu um erro na aplicação' }), express.json())
    .post('/oauth/token', (request, response) => {
      const [id = '', secret] = Buffer.from(
        request.get('authorization')?.replace('Basic ', '') ?? '',
        'base64',
      )
        .toString()
        .split(':');
      const isKnown = secret === EFI_CLIENT.secret && (id === EFI_CLIENT.id || id.startsWith(COMPANY_CLIENT));
      const { success } = z.object({ grant_type: z.literal('client_credentials') }).safeParse(request.body);
      if (isKnown && success)
        response.json({
          access_token: id === EFI_CLIENT.id ? TOKEN : TOKEN + id,
          token_type: 'Bearer',
          expires_in: 3600,
        });
      else response.status(401).json({ error: 'invalid_client' });
    })
    .use((request, response, next) => {
      if (request.get('authorization')?.startsWith(`Bearer ${TOKEN}`)) next();
      else response.status(401).json({ error: 'invalid_token' });
    })
    .put('/v2/cob/:txid', (request, response) => {
      const {
        params: { txid },
        socket,
      } = request;
      const { data } = order.safeParse(request.body);
      if (!data || !ownsKey(request, data.chave) || !/^[a-z\d]{26,35}$/i.test(txid))
        return refuse(response, 400, 'json_invalido', 'Valores ou tipos de campo inválidos');
      if (find(request))
        return refuse(response, 409, 'txid_duplicado', 'Campo txid informado já foi utilizado');
      const charge = bank.open({
        provider: 'efi',
        account: accountOf(request),
        pixKey: data.chave,
        reference: txid,
        value: data.valor.original,
        description: data.solicitacaoPagador,
      });
      if (bank.fault === 'forgetful') socket.destroy();
      else response.status(201).json(present(charge));
    })
    .patch('/v2/cob/:txid', (request, response) => {
      const charge = find(request);
      const { success } = z
        .object({ status: z.literal('REMOVIDA_PELO_USUARIO_RECEBEDOR') })
        .safeParse(request.body);
      if (!success || !charge || present(charge).status !== 'ATIVA')
        return refuse(
          response,
          400,
          'status_cobranca_invalido',
          'A cobrança não está mais com o status ATIVA',
        );
      charge.isCancelled = true;
      bank.save();
      response.json(present(charge));
    })
    .get('/v2/cob/:txid', (request, response) => {
      const charge = find(request);
      if (charge) response.json(present(charge));
      else
        refuse(response, 400, 'cobranca_nao_encontrada', 'Nenhuma cobrança encontrada para o txid informado');
    })
    .get('/v2/loc/:id/qrcode', (request, response) => {
      const charge = bank
        .chargesAt('efi', accountOf(request))
        .find(({ id }) => String(id) === request.params.id);
      if (charge) response.json({ qrcode: bank.codeOf(charge) });
      else
        refuse(response, 400, 'location_nao_encontrada', 'Nenhuma location encontrada para o id informado');
    })
    .get('/v2/webhook/:key', ({ params: { key } }, response) => {
      const webhookUrl = bank.ledger.webhooks[webhookNameOf(key)];
      if (webhookUrl) response.json({ webhookUrl, chave: key });
      else
        refuse(response, 400, 'webhook_nao_encontrado', 'Nenhum webhook encontrado para a chave informada');
    })
    .put('/v2/webhook/:key', async (request, response) => {
      const { webhookUrl } = z.object({ webhookUrl: z.url() }).safeParse(request.body).data ?? {};
      const isAsked = ownsKey(request, request.params.key) && request.get('x-skip-mtls-checking') === 'true';
      if (!isAsked || !(await postNotice(webhookUrl, { evento: 'teste_webhook' }))) {
        return refuse(response, 400, 'webhook_invalido', 'A URL informada não respondeu');
      }
      bank.ledger.webhooks[webhookNameOf(request.params.key)] = webhookUrl;
      bank.save();
      response.status(201).json({ webhookUrl });
    });
}

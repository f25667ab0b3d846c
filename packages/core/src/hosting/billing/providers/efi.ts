import { moneyInput } from '@balcao/contracts';
import { z } from 'zod';
import { ExternalRefusal, fetchJson, type JsonCall } from '../../../infra/http/index.ts';
import { config, log } from '../../../infra/runtime/index.ts';
import { digest } from '../../../infra/secrets/index.ts';
import { pixCode, type Provider } from './provider.ts';

const refusal = z.object({ nome: z.string(), mensagem: z.string() });
const created = z.object({ loc: z.object({ id: z.int() }) });
const refund = z.object({ valor: moneyInput, status: z.string() });
const transfer = z.object({ valor: moneyInput, devolucoes: z.array(refund).nullish() });
const state = z.object({ status: z.string(), pix: z.array(transfer).default([]) });
const notice = z.object({ pix: z.array(z.object({ txid: z.string().default('') })) });

const isRefusal = (error: unknown, name: string) =>
  error instanceof ExternalRefusal && refusal.safeParse(error.answer.body).data?.nome === name;

const noticeSecret = () => digest('payment notice', 'efi');

export const efi: Provider = {
  needsDocument: false,

  async charge({ reference, value, description }) {
    const call = await signIn();
    const path = `/v2/cob/${reference}`;
    const body = {
      calendario: { expiracao: 3600 },
      valor: { original: value },
      chave: config().PIX_KEY,
      solicitacaoPagador: description.slice(0, 140),
    };
    const [{ loc }] = await Promise.all([
      call(path, created, { method: 'PUT', body }).catch((error: unknown) => {
        if (!isRefusal(error, 'txid_duplicado')) throw error;
        return call(path, created);
      }),
      askForNotices(call),
    ]);
    return { code: (await call(`/v2/loc/${loc.id}/qrcode`, z.object({ qrcode: pixCode }))).qrcode };
  },

  async movementsOf(reference) {
    const call = await signIn();
    try {
      const { status, pix } = await call(`/v2/cob/${reference}`, state);
      const arrived = status === 'CONCLUIDA' ? pix : [];
      const refunds = arrived.flatMap(({ devolucoes }) => devolucoes ?? []);
      return {
        received: arrived.map(({ valor }) => valor),
        refunded: refunds.filter((one) => one.status === 'DEVOLVIDO').map(({ valor }) => valor),
      };
    } catch (error) {
      if (isRefusal(error, 'cobranca_nao_encontrada')) return { received: [], refunded: [] };
      throw error;
    }
  },

  read: ({ hmac, body }) => ({
    shown: hmac,
    secret: noticeSecret(),
    references: notice.safeParse(body).data?.pix.map(({ txid }) => txid) ?? [],
  }),
};

/** Gives the way to call Efí. Calls are few, so no token is kept between them. */
async function signIn() {
  const {
    EFI_URL,
    EFI_CLIENT_ID,
    EFI_CLIENT_SECRET,
    EFI_CERTIFICATE = '',
    EFI_SERVER_CERTIFICATE,
  } = config();
  const callWith =
    (authorization: string) =>
    <Schema extends z.ZodType>(path: string, schema: Schema, call: JsonCall = {}) =>
      fetchJson(EFI_URL + path, schema, {
        ...call,
        headers: { ...call.headers, authorization },
        trusted: { pfx: Buffer.from(EFI_CERTIFICATE, 'base64'), ca: EFI_SERVER_CERTIFICATE },
        reason: refusal.transform(({ mensagem }) => mensagem),
      });
  const { access_token: token } = await callWith(`Basic ${btoa(`${EFI_CLIENT_ID}:${EFI_CLIENT_SECRET}`)}`)(
    '/oauth/token',
    z.object({ access_token: z.string().regex(/^[!-~]+$/) }),
    { method: 'POST', body: { grant_type: 'client_credentials' } },
  );
  return callWith(`Bearer ${token}`);
}

/** Failing costs only speed, since polling finds the payment. */
async function askForNotices(call: Awaited<ReturnType<typeof signIn>>): Promise<void> {
  const { PUBLIC_URL, PIX_KEY = '' } = config();
  if (!PUBLIC_URL) return;
  // Efí appends `/pix` as text, which `ignorar` takes up.
  const webhookUrl = new URL(`/api/subscription/webhook?hmac=${noticeSecret()}&ignorar=`, PUBLIC_URL).href;
  await call(`/v2/webhook/${encodeURIComponent(PIX_KEY)}`, z.unknown(), {
    method: 'PUT',
    headers: { 'x-skip-mtls-checking': 'true' },
    body: { webhookUrl },
  }).catch((err: unknown) => log.warn({ err }, 'Efí did not take the address for payment notices'));
}

import { moneyInput } from '@balcao/contracts';
import { z } from 'zod';
import { ExternalRefusal, fetchJson, type JsonCall } from '../../../infra/http/index.ts';
import { config, log } from '../../../infra/runtime/index.ts';
import { pixCode, type EfiAccount, type Provider } from './provider.ts';

const refusal = z.object({ nome: z.string(), mensagem: z.string() });
const created = z.object({ loc: z.object({ id: z.int() }) });
const refund = z.object({ valor: moneyInput, status: z.string() });
const transfer = z.object({ valor: moneyInput, devolucoes: z.array(refund).nullish() });
const state = z.object({ status: z.string(), pix: z.array(transfer).default([]) });
const notice = z.object({ pix: z.array(z.object({ txid: z.string().default('') })) });

const isRefusal = (error: unknown, name: string) =>
  error instanceof ExternalRefusal && refusal.safeParse(error.answer.body).data?.nome === name;

export const efiWith = (account: EfiAccount): Provider => ({
  needsDocument: false,

  async charge({ reference, value, description, lifetime = 3600 }) {
    const call = await signIn(account);
    const path = `/v2/cob/${reference}`;
    const body = {
      calendario: { expiracao: lifetime },
      valor: { original: value },
      chave: account.pixKey,
      solicitacaoPagador: description.slice(0, 140),
    };
    const [{ loc }] = await Promise.all([
      call(path, created, { method: 'PUT', body }).catch((error: unknown) => {
        if (!isRefusal(error, 'txid_duplicado')) throw error;
        return call(path, created);
      }),
      askForNotices(call, account),
    ]);
    return { code: (await call(`/v2/loc/${loc.id}/qrcode`, z.object({ qrcode: pixCode }))).qrcode };
  },

  async movementsOf(reference) {
    const call = await signIn(account);
    try {
      const { status, pix } = await call(`/v2/cob/${reference}`, state);
      const arrived = status === 'CONCLUIDA' ? pix : [];
      const refunds = arrived.flatMap(({ devolucoes }) => devolucoes ?? []);
      return {
        isKnown: true,
        received: arrived.map(({ valor }) => valor),
        refunded: refunds.filter((one) => one.status === 'DEVOLVIDO').map(({ valor }) => valor),
      };
    } catch (error) {
      if (isRefusal(error, 'cobranca_nao_encontrada')) return { isKnown: false, received: [], refunded: [] };
      throw error;
    }
  },

  async cancel(reference) {
    const call = await signIn(account);
    const path = `/v2/cob/${reference}`;
    const found = await call(path, state).catch((error: unknown) => {
      if (!isRefusal(error, 'cobranca_nao_encontrada')) throw error;
    });
    if (found?.status === 'ATIVA')
      await call(path, state, { method: 'PATCH', body: { status: 'REMOVIDA_PELO_USUARIO_RECEBEDOR' } });
  },

  read: ({ hmac, body }) => ({
    shown: hmac,
    secret: account.notices.secret,
    references: notice.safeParse(body).data?.pix.map(({ txid }) => txid) ?? [],
  }),
});

/** Gives the way to call Efí. Calls are few, so no token is kept between them. */
async function signIn({ clientId, clientSecret, certificate }: EfiAccount) {
  const { EFI_URL, EFI_SERVER_CERTIFICATE } = config();
  const callWith =
    (authorization: string) =>
    <Schema extends z.ZodType>(path: string, schema: Schema, call: JsonCall = {}) =>
      fetchJson(EFI_URL + path, schema, {
        ...call,
        headers: { ...call.headers, authorization },
        trusted: { pfx: Buffer.from(certificate, 'base64'), ca: EFI_SERVER_CERTIFICATE },
        reason: refusal.transform(({ mensagem }) => mensagem),
      });
  const { access_token: token } = await callWith(`Basic ${btoa(`${clientId}:${clientSecret}`)}`)(
    '/oauth/token',
    z.object({ access_token: z.string().regex(/^[!-~]+$/) }),
    { method: 'POST', body: { grant_type: 'client_credentials' } },
  );
  return callWith(`Bearer ${token}`);
}

/** Failing costs only speed, since polling finds the payment. */
async function askForNotices(
  call: Awaited<ReturnType<typeof signIn>>,
  { pixKey, notices }: EfiAccount,
): Promise<void> {
  const { PUBLIC_URL } = config();
  if (!PUBLIC_URL) return;
  const url = new URL(notices.path, PUBLIC_URL);
  url.searchParams.set('hmac', notices.secret);
  // Efí appends `/pix` as text, which this takes up.
  url.searchParams.set('ignorar', '');
  const path = `/v2/webhook/${encodeURIComponent(pixKey)}`;
  const isFree = () =>
    call(path, z.object({ webhookUrl: z.string() })).then(
      ({ webhookUrl }) => webhookUrl !== url.href && webhookUrl.includes(notices.secret),
      (error: unknown) => isRefusal(error, 'webhook_nao_encontrado'),
    );
  if (!notices.takesOver && !(await isFree())) return;
  await call(path, z.unknown(), {
    method: 'PUT',
    headers: { 'x-skip-mtls-checking': 'true' },
    body: { webhookUrl: url.href },
  }).catch((err: unknown) => log.warn({ err }, 'Efí did not take the address for payment notices'));
}

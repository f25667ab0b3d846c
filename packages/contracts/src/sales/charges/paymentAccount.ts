import { z } from 'zod';
import { emailAddress, endpoint } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import { bareTaxId, isTaxId } from '../../infra/taxIds/index.ts';

/** With `key`, there is no bank to ask, and a person confirms each Pix. */
export const chargeProviders = ['none', 'key', 'efi', 'asaas'] as const;
export type ChargeProvider = (typeof chargeProviders)[number];

/** A Pix key as the Banco Central keeps it. Eleven bare digits could be a CPF or a mobile, so a mobile must look like one. */
export function readPixKey(typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  if (z.guid().safeParse(text).success) return text;
  if (text.includes('@')) return text.length <= 77 && emailAddress.safeParse(text).success ? text : undefined;
  if (/[+(]/.test(text)) {
    const digits = text.replace(/^\+\s*55/, '').replace(/[\s()-]/g, '');
    return /^[1-9]{2}9\d{8}$/.test(digits) ? `+55${digits}` : undefined;
  }
  return isTaxId(bareTaxId(typed)) ? bareTaxId(typed) : undefined;
}

const BAD_KEY = {
  pt: 'Use um CPF, CNPJ, e-mail, chave aleatória, ou celular como (11) 98888-7777',
  en: 'Use a CPF, a CNPJ, an e-mail, a random key, or a mobile such as (11) 98888-7777',
  es: 'Usa un CPF, CNPJ, correo, clave aleatoria, o móvil como (11) 98888-7777',
};
const NEEDED = { pt: 'Obrigatório', en: 'Required', es: 'Obligatorio' };

const NEEDS = {
  none: [],
  key: ['pixKey', 'name', 'city'],
  efi: ['pixKey', 'clientId', 'clientSecret', 'certificate'],
  asaas: ['apiKey'],
} as const;

const secret = z
  .string()
  .trim()
  .regex(/^[!-~]{0,500}$/)
  .optional();

const accountDraft = z
  .object({
    provider: z.enum(chargeProviders),
    pixKey: z.string().trim().max(100).optional(),
    name: z.string().trim().max(100).optional().describe("With `key`: the account holder's."),
    city: z.string().trim().max(100).optional(),
    clientId: secret,
    clientSecret: secret,
    certificate: z.string().max(20_000).optional().describe("Efí's .p12 file, in base64."),
    apiKey: secret.describe("Asaas's."),
    currentPassword: z.string().min(1).max(200),
  })
  .superRefine((draft, context) => {
    for (const name of NEEDS[draft.provider]) {
      const isBadKey = name === 'pixKey' && !readPixKey(draft.pixKey ?? '');
      if (isBadKey || !draft[name])
        context.addIssue({
          code: 'custom',
          path: [name],
          ...because(isBadKey ? BAD_KEY : NEEDED, { whenEmpty: true }),
        });
    }
  });
export type PaymentAccountDraft = z.output<typeof accountDraft>;

const account = z.object({
  provider: z.enum(chargeProviders),
  pixKey: z.string(),
  name: z.string(),
  city: z.string(),
  noticeUrl: z.string().nullable().describe("For Asaas's webhook. Null with no `PUBLIC_URL`."),
});
export type PaymentAccountView = z.output<typeof account>;

export const paymentAccountEndpoints = {
  show: endpoint({
    summary: "Read where customers' money goes",
    method: 'GET',
    path: '/payment-account',
    access: 'security.manage',
    output: account,
  }),
  update: endpoint({
    summary: 'Change it. The bank is asked whether it takes the details, and all admins are told',
    method: 'PUT',
    path: '/payment-account',
    access: 'security.manage',
    rateLimit: 'currentPassword',
    runsOutsideTransaction: true,
    body: accountDraft,
    output: account,
  }),
};

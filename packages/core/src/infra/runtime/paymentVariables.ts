import { createSecureContext } from 'node:tls';
import { z } from 'zod';

export function isCertificate(base64: string): boolean {
  try {
    return Boolean(createSecureContext({ pfx: Buffer.from(base64, 'base64') }));
  } catch {
    return false;
  }
}

export const paymentVariables = {
  PAYMENT_PROVIDER: z.enum(['efi', 'asaas']).optional(),
  PIX_KEY: z
    .string()
    .regex(/^[!-~]{1,77}$/, 'expected up to 77 characters, with no spaces or accents')
    .optional(),
  PIX_NAME: z.string().default('Balcao'),
  PIX_CITY: z.string().default('Brasil'),
  EFI_CLIENT_ID: z.string().optional(),
  EFI_CLIENT_SECRET: z.string().optional(),
  EFI_CERTIFICATE: z
    .string()
    .refine(isCertificate, 'expected a .p12 file with no password, in base64')
    .optional(),
  ASAAS_API_KEY: z.string().optional(),
  ASAAS_WEBHOOK_TOKEN: z.string().optional(),
};

const NEEDED = {
  efi: ['EFI_CLIENT_ID', 'EFI_CLIENT_SECRET', 'EFI_CERTIFICATE', 'PIX_KEY'],
  asaas: ['ASAAS_API_KEY'],
} as const;

export function requireProviderVariables(
  given: z.output<z.ZodObject<typeof paymentVariables>>,
  context: z.RefinementCtx,
) {
  for (const name of (given.PAYMENT_PROVIDER && NEEDED[given.PAYMENT_PROVIDER]) ?? []) {
    if (!given[name])
      context.addIssue({ code: 'custom', path: [name], message: 'set it for this PAYMENT_PROVIDER' });
  }
}

import { PASSWORD } from './given.ts';

let serial = 0;

/** Gives the company an account of its own at a fake bank, or a plain key. */
export async function givenPaymentAccount({ payments }, admin, provider = 'efi') {
  const name = `company${++serial}`;
  const { EFI_CLIENT_SECRET: clientSecret, EFI_CERTIFICATE: certificate } = payments.settings;
  const draft = {
    efi: { pixKey: `${name}@example.test`, clientId: `Client_Id_${name}`, clientSecret, certificate },
    asaas: { apiKey: `$aact_${name}` },
    key: { pixKey: '(11) 98888-7777', name: 'Oficina São João', city: 'Jundiaí' },
  }[provider];
  return {
    ...draft,
    ...(await admin.put('/payment-account', { provider, ...draft, currentPassword: PASSWORD })),
  };
}

export const plainSpaces = (text) => text.replaceAll('\u00A0', ' ');

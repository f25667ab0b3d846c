import { config } from '../../../infra/runtime/index.ts';
import { digest } from '../../../infra/secrets/index.ts';
import { asaasWith } from './asaas.ts';
import { efiWith } from './efi.ts';
import type { Provider, ProviderName } from './provider.ts';

/** With the install's own account, which only its invoices use. */
export function platformProvider(name: ProviderName): Provider {
  const {
    ASAAS_API_KEY = '',
    ASAAS_WEBHOOK_TOKEN,
    PIX_KEY = '',
    EFI_CLIENT_ID = '',
    EFI_CLIENT_SECRET = '',
    EFI_CERTIFICATE = '',
  } = config();
  if (name === 'asaas') return asaasWith(ASAAS_API_KEY, ASAAS_WEBHOOK_TOKEN);
  return efiWith({
    pixKey: PIX_KEY,
    clientId: EFI_CLIENT_ID,
    clientSecret: EFI_CLIENT_SECRET,
    certificate: EFI_CERTIFICATE,
    notices: { path: '/api/subscription/webhook', secret: digest('payment notice', 'efi'), takesOver: true },
  });
}

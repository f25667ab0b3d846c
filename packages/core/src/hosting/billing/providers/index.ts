import { asaas } from './asaas.ts';
import { efi } from './efi.ts';
import type { Provider, ProviderName } from './provider.ts';

export const providers: Record<ProviderName, Provider> = { asaas, efi };

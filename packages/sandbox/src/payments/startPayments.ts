import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { centavosOf, fromCentavos } from '@balcao/contracts';
import { CallError } from '../whatsapp/index.ts';
import { Bank, PIX_KEY } from './bank.ts';
import { certificateIn } from './certificate.ts';
import { ASAAS_ACCOUNT, fakeAsaas, notifyAsAsaas } from './fakeAsaas.ts';
import { amountKept } from './fakeCharge.ts';
import { EFI_CLIENT, fakeEfi, notifyAsEfi } from './fakeEfi.ts';

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The fake Efí and the fake Asaas, and the customer's bank that pays their charges. */
export async function startPayments(onChange: () => void, dataDir?: string) {
  const bank = new Bank(onChange, dataDir);
  const { key, cert, p12 } = await certificateIn(dataDir);
  const efi = createSecureServer({ key, cert, ca: cert, requestCert: true }, fakeEfi(bank));
  const asaas = createServer(fakeAsaas(bank));

  /** Sends the provider's notice of payment, whether or not there was one. Gives whether it was taken. */
  function notify(code: string): Promise<boolean> {
    const charge = bank.withCode(code);
    return (charge.provider === 'efi' ? notifyAsEfi : notifyAsAsaas)(bank, charge);
  }

  return {
    bank,
    notify,

    async pay(
      code: string,
      { value, silently, anyway }: { value?: string; silently?: boolean; anyway?: boolean } = {},
    ) {
      const charge = bank.withCode(code);
      if (charge.paid && !anyway) throw new CallError(409, 'This charge is already paid');
      if (charge.isCancelled && !anyway) throw new CallError(409, 'This charge was cancelled');
      charge.paid = fromCentavos(centavosOf(charge.paid ?? 0) + centavosOf(value ?? charge.value));
      bank.save();
      return !silently && (await notify(code));
    },

    /** Gives back all that is left, or `value` of it. It takes the place of one that is still `pending`. */
    async refund(code: string, options: { value?: string; pending?: boolean; silently?: boolean } = {}) {
      const charge = bank.withCode(code);
      const refunds = charge.refunds?.filter(({ isPending }) => !isPending) ?? [];
      const left = amountKept({ ...charge, refunds });
      const { value = fromCentavos(left), pending: isPending = false, silently } = options;
      if (left === 0 || centavosOf(value) > left)
        throw new CallError(409, 'This charge has less than that to give back');
      charge.refunds = [...refunds, { value, isPending }];
      bank.save();
      return !silently && (await notify(code));
    },

    settings: {
      PAYMENT_PROVIDER: 'efi',
      PIX_KEY,
      EFI_URL: `https://${await listen(efi)}`,
      EFI_CLIENT_ID: EFI_CLIENT.id,
      EFI_CLIENT_SECRET: EFI_CLIENT.secret,
      EFI_CERTIFICATE: p12,
      EFI_SERVER_CERTIFICATE: cert,
      ASAAS_URL: `http://${await listen(asaas)}/v3`,
      ASAAS_API_KEY: ASAAS_ACCOUNT.key,
      ASAAS_WEBHOOK_TOKEN: ASAAS_ACCOUNT.webhookToken,
    },

    close() {
      for (const server of [efi, asaas]) server.close().closeAllConnections();
    },
  };
}

export type Payments = Awaited<ReturnType<typeof startPayments>>;

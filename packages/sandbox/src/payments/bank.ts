import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBrCode } from '@balcao/core';
import type { RequestHandler } from 'express';
import { CallError } from '../whatsapp/index.ts';
import type { FakeCharge } from './fakeCharge.ts';

export const PIX_KEY = 'pix@demo.test';

/** `forgetful` makes a charge and then drops the connection, so that its answer is lost. */
export const faults = ['down', 'slow', 'nonsense', 'failing', 'rateLimited', 'forgetful', 'garbled'] as const;

interface Ledger {
  charges: FakeCharge[];
  /** Where notices go: the platform's by provider, and a company's by its Pix key or API key. */
  webhooks: Partial<Record<string, string>>;
}

/** What both fake providers know. */
export class Bank {
  readonly ledger: Ledger;
  fault: (typeof faults)[number] | null = null;
  /** How many calls the providers have had. */
  calls = 0;
  readonly #file: string | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void, dataDir?: string) {
    this.#onChange = onChange;
    const file = (this.#file = dataDir && join(dataDir, 'pix.json'));
    this.ledger =
      file && existsSync(file)
        ? (JSON.parse(readFileSync(file, 'utf8')) as Ledger)
        : { charges: [], webhooks: {} };
  }

  chargesAt(provider: FakeCharge['provider'], account?: string): FakeCharge[] {
    return this.ledger.charges.filter((charge) => charge.provider === provider && charge.account === account);
  }

  withCode(code: string): FakeCharge {
    const charge = this.ledger.charges.find((known) => known.code === code);
    if (!charge) throw new CallError(404, 'No charge has this Pix code');
    return charge;
  }

  open(terms: Omit<FakeCharge, 'id' | 'code'>): FakeCharge {
    const id = this.ledger.charges.length + 1;
    const code = writeBrCode({
      key: terms.pixKey ?? PIX_KEY,
      name: 'Sandbox',
      city: 'Sandbox',
      value: terms.value,
      txid: `SANDBOX${id}`,
    });
    const charge = { ...terms, id, code };
    this.ledger.charges.push(charge);
    this.save();
    return charge;
  }

  /** As a provider hands it over. */
  codeOf({ code }: FakeCharge): string {
    return this.fault === 'garbled' ? code.slice(0, -20) : code;
  }

  save(): void {
    if (this.#file) {
      writeFileSync(`${this.#file}.new`, JSON.stringify(this.ledger));
      renameSync(`${this.#file}.new`, this.#file);
    }
    this.#onChange();
  }

  /** Stands before a provider's routes. `failure` is the body of its 500. */
  misbehave(failure: object): RequestHandler {
    return (request, response, next) => {
      this.calls++;
      if (this.fault === 'down') request.socket.destroy();
      else if (this.fault === 'nonsense') response.send('<html>Em manutenção</html>');
      else if (this.fault === 'failing') response.status(500).json(failure);
      else if (this.fault === 'rateLimited') response.status(429).end();
      else if (this.fault !== 'slow') next();
    };
  }
}

/** Gives whether the notice was taken. Only this machine is ever called. */
export async function postNotice(url: string | undefined, body: object, headers = {}): Promise<boolean> {
  if (!url || !['127.0.0.1', 'localhost'].includes(URL.parse(url)?.hostname ?? '')) return false;
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(10_000),
  }).catch(() => undefined);
  return response?.status === 200;
}

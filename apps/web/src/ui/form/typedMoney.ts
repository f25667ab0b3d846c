import { readMoney, writeMoney } from '@balcao/contracts';

/** A field that shows reais leaves no doubt that `18.990` is thousands. A mark just typed is still to be followed. */
export function readTypedMoney(typed: string): string | undefined {
  const text = typed.replace(/[.,]$/, '').replace(/^,/, '0,');
  return readMoney(/^[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text},00` : text);
}

/** `18.990,00`. What is no amount stays as it is, to be corrected. */
export function showMoney(value: string | number | null | undefined): string {
  const amount = readMoney(value ?? '');
  return amount ? writeMoney(amount).replace(/^R\$\s/, '') : String(value ?? '');
}

import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { readPhoneNumber } from '../../infra/phoneNumbers/index.ts';
import { readSettings } from './settings.ts';

/** The number in a form's field, read in the company's country. What is not one is refused beside the field. */
export async function readTypedNumber(actor: Actor, typed: string, field = 'number'): Promise<string> {
  const number = readPhoneNumber(typed, await readSettings(actor));
  if (!number) throw new AppError('ERR_MALFORMED_NUMBER', { field });
  return number;
}

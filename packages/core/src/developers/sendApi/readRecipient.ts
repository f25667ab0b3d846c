import { readSettings } from '../../accounts/settings/index.ts';
import { findContactByAddress } from '../../contacts/records/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import {
  canonicalNumber,
  isMobileNumber,
  readingsOf,
  writePhoneNumber,
} from '../../infra/phoneNumbers/index.ts';

/** Whom another system means. Nobody is there to look, so a number with two readings is never guessed. */
export async function readRecipient(actor: Actor, written: string): Promise<string> {
  // Flows that answer a WhatsApp payload often pass its address on as it is.
  const text = written.replace(/^\+?(\d+)@(?:s\.whatsapp\.net|c\.us)$/, '+$1');
  const { national, international, isBare } = readingsOf(text, await readSettings(actor));
  const home = national && (!isBare || isMobileNumber(national)) ? national : undefined;
  const isKnown = async (number: string) => (await findContactByAddress(actor, { number })) !== null;

  if (home && international && canonicalNumber(home) !== canonicalNumber(international)) {
    const isHomeKnown = await isKnown(home);
    if (isHomeKnown !== (await isKnown(international))) return isHomeKnown ? home : international;
    const values = { national: writePhoneNumber(home), international: writePhoneNumber(international) };
    throw new AppError('ERR_AMBIGUOUS_NUMBER', { field: 'number', values });
  }
  const number = international ?? home;
  if (number) return number;

  // A customer may write from a landline, or from a number that the numbering plans do not list.
  for (const doubtful of [/^\+?(\d+)$/.exec(text)?.[1], national])
    if (doubtful && (await isKnown(doubtful))) return doubtful;
  throw new AppError('ERR_MALFORMED_NUMBER', { field: 'number' });
}

import type { Actor } from '../../infra/access/index.ts';
import { readSettings, readTypedNumber } from '../settings/index.ts';
import type { Seller, Store } from './Store.ts';

/** A phone is kept without the company's own country code. One that was left as it was cannot block an edit. */
export async function saveListed(
  actor: Actor,
  row: Store | Seller,
  { phone, ...changes }: { phone?: string },
): Promise<void> {
  if (phone !== undefined && phone.replace(/[^\d+]/g, '') !== row.phone) {
    const number = await readTypedNumber(actor, phone, 'phone');
    const { defaultCountryCode: home } = await readSettings(actor);
    row.phone = number.startsWith(home) ? number.slice(home.length) : `+${number}`;
  }
  await Object.assign(row, changes).save();
}

import { assertUnique } from '../../accounts/crud/index.ts';
import type { CardBrand, Consortium, Financing } from './PaymentMethod.ts';

/** A seller and a customer tell the tables of a kind apart only by their names. */
export async function savePaymentMethod(
  payer: CardBrand | Consortium | Financing,
  changes: object,
): Promise<void> {
  const formerName = payer.name;
  Object.assign(payer, changes);
  if (payer.name !== formerName) await assertUnique(payer, 'name', 'ERR_DUPLICATED_TABLE');
  await payer.save();
}

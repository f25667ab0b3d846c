import { callerOf } from './caller.ts';
import type { Product } from './product.ts';

/** A program that holds a new API key of `maker`'s. */
export async function givenKey(product: Product, maker, permissions: readonly string[], fields = {}) {
  const { id, token } = await maker.post('/api-keys', { name: 'ERP', permissions, ...fields });
  return { ...callerOf(product.url, token), id };
}

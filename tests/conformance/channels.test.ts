import { afterEach, describe } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { itCarriesMedia } from './media.ts';
import { itReceives } from './receiving.ts';
import { itSends } from './sending.ts';

// What every channel must do. What only one of them does is in tests/messages and tests/cloudApi.

const product = await startProduct({ settings: { MAX_UPLOAD_BYTES: '1000000' } });
const channels = [
  ['Baileys', await givenShop(product)],
  ['the Cloud API', await givenShop(product, { isOfficial: true })],
];

describe.each(channels)('%s', (_name, shop) => {
  afterEach(product.clock.reset);
  itReceives(product, shop);
  itSends(product, shop);
  itCarriesMedia(product, shop);
});

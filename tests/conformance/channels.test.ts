import { afterEach, describe } from 'vitest';
import { givenShop } from '../support/given.ts';
import { startProduct } from '../support/product.ts';
import { baileys, cloudApi } from '../whatsapp/driver.ts';
import { describeChannel } from './everyChannel.ts';
import { itCarriesMedia } from './media.ts';
import { itReceives } from './receiving.ts';
import { itSends } from './sending.ts';

// Both ways of connecting a number do what every channel must, and all that WhatsApp adds.

const product = await startProduct({ settings: { MAX_UPLOAD_BYTES: '1000000' } });
const channels = [
  ['Baileys', await givenShop(product)],
  ['the Cloud API', await givenShop(product, { isOfficial: true })],
];

describeChannel(product, baileys);
describeChannel(product, cloudApi);

describe.each(channels)('%s', (_name, shop) => {
  afterEach(product.clock.reset);
  itReceives(product, shop);
  itSends(product, shop);
  itCarriesMedia(product, shop);
});

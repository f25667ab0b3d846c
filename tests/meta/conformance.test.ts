import { describeChannel } from '../conformance/everyChannel.ts';
import { startProduct } from '../support/product.ts';
import { instagram, messenger } from './driver.ts';

const product = await startProduct();

describeChannel(product, instagram);
describeChannel(product, messenger);

import { describeChannel } from '../conformance/everyChannel.ts';
import { startProduct } from '../support/product.ts';
import { email } from './driver.ts';

const product = await startProduct({ settings: { MAILBOX_POLL_MS: '100' } });
describeChannel(product, email);

import { api, type PushAddress } from '@balcao/contracts';
import { call } from '../../../client/index.ts';

/** Safe to repeat. Where the browser has no push service, alerts go on in the open tab alone. */
export async function subscribeToPush(): Promise<void> {
  await navigator.serviceWorker.register('/serviceWorker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const { publicKey } = await call(api.push.key);
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  // One made for another install's key stands in the way.
  const subscription = await subscribe().catch(async (error: unknown) => {
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return subscribe();
  });
  await call(api.push.subscribe, { body: subscription.toJSON() as PushAddress });
}

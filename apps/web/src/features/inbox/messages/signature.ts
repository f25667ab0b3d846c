import { browserStorage, createStore } from '../../../client/index.ts';

/** Whether replies start with the agent's name. It is a choice of this browser. */
export const signatureOn = createStore(browserStorage.get('signMessage') !== 'false');
signatureOn.subscribe(() => browserStorage.set('signMessage', String(signatureOn.get())));

export { signatureOf } from '@balcao/contracts';

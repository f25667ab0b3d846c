import { createStore, remembered } from '../../client/index.ts';

/** Whether replies start with the agent's name. It is a choice of this browser. */
export const signing = createStore(remembered.get('signMessage') !== 'false');
signing.subscribe(() => remembered.set('signMessage', String(signing.get())));

export const signatureOf = ({ name }: { name: string }): string => `*${name}:*\n`;

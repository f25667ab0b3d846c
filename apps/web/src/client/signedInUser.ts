import { api } from '@balcao/contracts';
import { call } from './call.ts';
import { draftStorage } from './draftStorage.ts';
import { endSession, setUser } from './session.ts';

export async function reloadUser(): Promise<void> {
  setUser(await call(api.auth.me));
}

/** Fails if the server did not hear it: the cookie would still open the account. */
export async function signOut(): Promise<void> {
  await call(api.auth.logout);
  endSession();
  draftStorage.wipe();
}

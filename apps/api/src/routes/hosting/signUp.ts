import type { api } from '@balcao/contracts';
import { readSignUpState, setSignUpState, signUp as register } from '@balcao/core';
import type { Handlers } from '../../invoke/handlers.ts';

export const signUp: Handlers<typeof api.signUp> = {
  register: ({ body }) => register(body),
  state: readSignUpState,
  setState: ({ body }) => setSignUpState(body),
};

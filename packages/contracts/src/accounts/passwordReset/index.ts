import { z } from 'zod';
import { confirmation, emailAddress, endpoint } from '../../infra/endpoint/index.ts';
import { password } from '../users/index.ts';

const reset = z.object({
  email: emailAddress,
  code: z.string().trim().min(1).max(40),
  // Piped, so that the OpenAPI document keeps giving no bound for it.
  password: z.string().pipe(password),
});
export type PasswordReset = z.output<typeof reset>;

const resetting = {
  method: 'POST',
  access: 'public',
  rateLimit: 'credentials',
  output: confirmation,
} as const;

export const passwordResetEndpoints = {
  status: endpoint({
    summary: 'Tell whether the install can e-mail a reset code',
    method: 'GET',
    path: '/forgetpassword',
    access: 'public',
    output: z.object({ available: z.boolean() }),
  }),
  ask: endpoint({
    summary:
      'E-mail a code that resets the password. The answer is the same for an address that has no account',
    method: 'POST',
    path: '/forgetpassword/{email}',
    access: 'public',
    rateLimit: 'mailing',
    params: reset.pick({ email: true }),
    output: confirmation,
  }),
  reset: endpoint({
    summary: 'Set a new password with the e-mailed code',
    path: '/resetpasswords',
    body: reset,
    ...resetting,
  }),
  resetByPath: endpoint({
    summary: 'The same, for older clients. A proxy may log this address, password included',
    path: '/resetpasswords/{email}/{code}/{password}',
    params: reset,
    ...resetting,
  }),
};

import { z } from 'zod';
import { confirmation, endpoint } from '../../infra/endpoint/index.ts';

const twoStepCode = z.string().trim().min(1).max(40);

const own = { method: 'POST', access: 'account.use' } as const;
const enrolling = { beforeTwoStep: true, whenOverdue: true };
const withPassword = {
  ...own,
  rateLimit: 'credentials',
  body: z.object({ password: z.string().min(1).max(200) }),
} as const;
const recoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe('Shown only now. Each signs in once, in place of a code.'),
});

export const twoStepEndpoints = {
  begin: endpoint({
    summary: 'Make the secret for your authenticator app. It counts once it is confirmed',
    path: '/auth/two-step',
    ...enrolling,
    ...withPassword,
    output: z.object({ secret: z.string(), uri: z.string().describe('For a QR code.') }),
  }),
  turnOn: endpoint({
    summary: 'Turn two-step sign-in on with a first code',
    path: '/auth/two-step/on',
    ...enrolling,
    ...own,
    audit: 'change',
    body: z.object({ code: twoStepCode }),
    output: recoveryCodes,
  }),
  renewRecoveryCodes: endpoint({
    summary: 'Replace your recovery codes',
    path: '/auth/two-step/recovery-codes',
    ...withPassword,
    audit: 'change',
    output: recoveryCodes,
  }),
  turnOff: endpoint({
    summary: 'Turn your two-step sign-in off',
    path: '/auth/two-step/off',
    ...withPassword,
    audit: 'change',
    output: confirmation,
  }),
};

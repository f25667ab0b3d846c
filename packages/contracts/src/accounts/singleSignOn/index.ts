import { z } from 'zod';
import { endpoint, externalUrl } from '../../infra/endpoint/index.ts';
import { session } from '../auth/index.ts';
import { companyHandle } from '../branding/index.ts';

export const signInRequirements = ['none', 'twoStep', 'singleSignOn'] as const;
export type SignInRequirement = (typeof signInRequirements)[number];

/** The screen to which a provider sends people back. */
export const SINGLE_SIGN_ON_PATH = '/login/return';

const signInPolicy = z.object({
  requirement: z.enum(signInRequirements),
  issuer: z.string().describe('Of the OpenID Connect provider. Empty without one.'),
  clientId: z.string(),
  hasSecret: z.boolean(),
  redirectUri: z.string().describe('To register at the provider.'),
  isCallerLinked: z.boolean().describe('The caller has signed in through it, and so may require it.'),
});
export type SignInPolicy = z.output<typeof signInPolicy>;

const policyChanges = z
  .object({
    requirement: z.enum(signInRequirements),
    issuer: z.union([z.literal(''), externalUrl]),
    clientId: z.string().trim().max(500),
    clientSecret: z.string().trim().max(2000).describe('Empty keeps the stored one.'),
  })
  .partial();
export type SignInPolicyChanges = z.output<typeof policyChanges>;

const policy = {
  path: '/sign-in-policy',
  access: 'security.manage',
  needsHttp: true,
  output: signInPolicy,
} as const;

export const signInPolicyEndpoints = {
  show: endpoint({ summary: "Read how the company's users sign in", method: 'GET', ...policy }),
  update: endpoint({
    summary:
      'Set up single sign-on, or require it or two-step sign-in. A new provider is asked whether it answers',
    method: 'PUT',
    ...policy,
    runsOutsideTransaction: true,
    body: policyChanges,
  }),
};

const signingIn = { method: 'POST', access: 'public', needsHttp: true, rateLimit: 'credentials' } as const;

export const singleSignOnEndpoints = {
  start: endpoint({
    summary: "Get the provider's address at which to sign in. Also sets a cookie that `finish` needs",
    path: '/auth/sso/start',
    ...signingIn,
    body: z.object({ company: companyHandle }),
    output: z.object({ url: z.string() }),
  }),
  finish: endpoint({
    summary: 'Sign in with what the provider sent back',
    path: '/auth/sso/finish',
    ...signingIn,
    body: z.object({
      answer: z.string().max(8000).describe('The query of the address to which it sent the browser.'),
      code: z.string().trim().max(40).optional().describe('After `ERR_TWO_STEP_REQUIRED`.'),
    }),
    output: session,
  }),
};

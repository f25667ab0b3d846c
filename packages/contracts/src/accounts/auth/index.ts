import { z } from 'zod';
import { confirmation, emailAddress, endpoint, formName } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { branding } from '../branding/index.ts';
import { company } from '../companies/index.ts';
import { settingValues } from '../settings/index.ts';
import { ownUser, password } from '../users/index.ts';

const signedInUser = ownUser
  .extend({
    company,
    permissions: z.array(z.string()).describe('All that they may do.'),
    needsTwoStep: z
      .boolean()
      .describe('The company requires it, and until it is on they can do nothing else.'),
    branding,
  })
  .meta({ id: 'SignedInUser' });
export type SignedInUser = z.output<typeof signedInUser>;

export const session = z.object({ token: z.string(), user: signedInUser });

export const authEndpoints = {
  login: endpoint({
    summary: 'Sign in. Also sets the httpOnly refresh cookie `jrt`',
    method: 'POST',
    path: '/auth/login',
    access: 'public',
    needsHttp: true,
    rateLimit: 'credentials',
    body: z.object({
      email: emailAddress,
      password: z.string().min(1).max(200),
      code: z
        .string()
        .trim()
        .max(40)
        .optional()
        .describe('After `ERR_TWO_STEP_REQUIRED`: from the authenticator app, or a recovery code.'),
    }),
    output: session,
  }),
  refresh: endpoint({
    summary: 'Trade the refresh cookie for a new access token',
    method: 'POST',
    path: '/auth/refresh_token',
    access: 'public',
    needsHttp: true,
    output: session,
  }),
  logout: endpoint({
    summary: 'End this session',
    method: 'DELETE',
    path: '/auth/logout',
    access: 'account.use',
    needsHttp: true,
    whenOverdue: true,
    beforeTwoStep: true,
    output: confirmation,
  }),
  me: endpoint({
    summary: 'Read the signed-in user',
    method: 'GET',
    path: '/auth/me',
    access: 'account.use',
    whenOverdue: true,
    beforeTwoStep: true,
    output: signedInUser,
  }),
  setupStatus: endpoint({
    summary: 'Tell whether the install still lacks its first administrator',
    method: 'GET',
    path: '/setup',
    access: 'public',
    output: z.object({ needed: z.boolean() }),
  }),
  setup: endpoint({
    summary: 'Create the first company and its administrator, and sign in',
    method: 'POST',
    path: '/setup',
    access: 'public',
    needsHttp: true,
    rateLimit: 'credentials',
    body: z.object({
      token: z.string().max(200).describe('From the link printed at start: `/setup#<token>`.'),
      companyName: formName,
      name: formName,
      email: emailAddress,
      password,
      timeZone: settingValues.shape.timeZone.optional().meta({ examples: ['America/Sao_Paulo'] }),
      language: z.enum(languages).optional(),
    }),
    output: session,
  }),
};

/** Sent to a session just before a second login ends it. */
export const authEvent = z.object({
  action: z.literal('update'),
  user: z.object({ id: z.int(), email: z.string(), companyId: z.int() }),
});

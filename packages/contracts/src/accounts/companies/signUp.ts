import { z } from 'zod';
import { endpoint } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { settingValues } from '../settings/index.ts';
import { password } from '../users/index.ts';
import { companies, company } from './company.ts';

export const TRIAL_DAYS = 3;

const state = z.object({ isOpen: z.boolean() });

const application = companies.draft.omit({ dueDate: true, status: true }).extend({
  password,
  timeZone: settingValues.shape.timeZone.optional().meta({ examples: ['America/Sao_Paulo'] }),
  language: z.enum(languages).optional(),
});
export type SignUpDraft = z.output<typeof application>;

export const signUpEndpoints = {
  register: endpoint({
    summary: `Create a company and its admin, on a trial of ${TRIAL_DAYS} days`,
    method: 'POST',
    path: '/companies/cadastro',
    access: 'public',
    rateLimit: 'signUp',
    body: application,
    output: company,
  }),
  state: endpoint({
    summary: 'Tell whether sign-up is open',
    method: 'GET',
    path: '/signup',
    access: 'public',
    output: state,
  }),
  setState: endpoint({
    summary: 'Open or close sign-up',
    method: 'PUT',
    path: '/signup',
    access: 'platform.manage',
    body: state,
    output: state,
  }),
};

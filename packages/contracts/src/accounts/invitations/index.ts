import { z } from 'zod';
import { profiles } from '../../infra/access/index.ts';
import { byId, confirmation, emailAddress, endpoint, formName, instant } from '../../infra/endpoint/index.ts';
import { languages } from '../../infra/language/index.ts';
import { branding } from '../branding/index.ts';
import { rightsDraft } from '../roles/index.ts';
import { password } from '../users/index.ts';

export const INVITATION_DAYS = 7;
export const MOST_INVITED = 50;

const invitation = z
  .object({
    id: z.int(),
    email: z.string().nullable().describe('Null for a link that anybody may use.'),
    usesLeft: z.int(),
    profile: z.enum(profiles),
    roleId: z.int().nullable(),
    queueIds: z.array(z.int()),
    storeIds: z.array(z.int()),
    path: z.string().describe('Of its link. Whoever has it can join.'),
    isMailed: z.boolean().describe('False where the install sends no e-mail: pass the link on yourself.'),
    expiresAt: instant,
    isExpired: z.boolean(),
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.output<typeof invitation>;

const invitationDraft = rightsDraft.extend({
  emails: z
    .array(emailAddress)
    .max(MOST_INVITED)
    .optional()
    .describe('One invitation each. With none, one link.'),
  uses: z
    .int()
    .min(1)
    .max(MOST_INVITED)
    .optional()
    .describe('How many people may join by the link. 1 by default.'),
});
export type InvitationDraft = z.output<typeof invitationDraft>;

const token = z.string().max(200).describe('What follows the `#` in its link.');

export const acceptance = z.object({
  token,
  name: formName,
  email: emailAddress.optional().describe('Only for a link.'),
  password: password.optional().describe('Not where the company requires single sign-on.'),
  language: z.enum(languages).optional(),
});
export type Acceptance = z.output<typeof acceptance>;

const access = 'users.manage';
const params = byId('invitation');

export const invitationEndpoints = {
  list: endpoint({
    summary: 'List the invitations that nobody has used up, and that you could have made',
    method: 'GET',
    path: '/invitations',
    access,
    output: z.array(invitation),
  }),
  create: endpoint({
    summary: `Invite people, by e-mail or by a link, for ${INVITATION_DAYS} days`,
    method: 'POST',
    path: '/invitations',
    access,
    rateLimit: 'inviting',
    body: invitationDraft,
    output: z.array(invitation),
  }),
  renew: endpoint({
    summary: `Give an invitation another ${INVITATION_DAYS} days, and send it again`,
    method: 'POST',
    path: '/invitations/{id}/renew',
    access,
    rateLimit: 'inviting',
    params,
    output: invitation,
  }),
  remove: endpoint({
    summary: 'Cancel an invitation',
    method: 'DELETE',
    path: '/invitations/{id}',
    access,
    params,
    output: confirmation,
  }),
  read: endpoint({
    summary: 'Read what an invitation is to',
    method: 'POST',
    path: '/invitations/read',
    access: 'public',
    body: z.object({ token }),
    output: z.object({
      companyName: z.string(),
      email: z.string().nullable(),
      needsPassword: z.boolean(),
      branding,
    }),
  }),
  accept: endpoint({
    summary: 'Create the account that an invitation offers. It signs nobody in',
    method: 'POST',
    path: '/invitations/accept',
    access: 'public',
    rateLimit: 'credentials',
    body: acceptance,
    output: z.object({ email: z.string() }),
  }),
};

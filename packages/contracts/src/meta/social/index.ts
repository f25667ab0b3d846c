// What Instagram and Messenger have in common.

import { z } from 'zod';
import { BASIC_ABILITIES, secretField, type Abilities } from '../../channels/connections/index.ts';
import { clearableText, instant } from '../../infra/endpoint/index.ts';
import { knownVariables } from '../../infra/variables/index.ts';

export type SocialChannel = 'instagram' | 'messenger';

export const SOCIAL_ABILITIES: Abilities = {
  ...BASIC_ABILITIES,
  webhook: true,
  reactions: true,
  buttons: true,
  replyWindowHours: 24,
  agentWindowHours: 7 * 24,
  comments: true,
  maxCaptionLength: 0,
};

export const commentSettings = z.object({
  commentKeywords: z
    .array(z.string().trim().min(1).max(40))
    .max(30)
    .describe('A comment with one of these gets the private reply.'),
  commentsStartFlows: z.boolean().describe("So does one with a flow's keyword."),
  commentReply: clearableText(500).superRefine(knownVariables).describe('Empty for the standard one.'),
});

const keepsFiles = z.boolean().describe("Customers' files are stored. If not, only Meta's link to each is.");

export const socialDraft = z
  .object({ accessToken: secretField, appSecret: secretField, keepsFiles, ...commentSettings.shape })
  .partial()
  .optional();

export const socialSettings = z
  .object({
    accountId: z.string().describe('Found from the token. Empty until then.'),
    hasAccessToken: z.boolean(),
    hasAppSecret: z.boolean(),
    keepsFiles,
    ...commentSettings.shape,
    commentReply: z.string(),
    subscribedFields: z.array(z.string()).describe('The webhook fields that the account is subscribed to.'),
    lastWebhookAt: instant.nullable().describe('To the minute.'),
    refusedWebhookAt: instant.nullable().describe('When one last came with a wrong signature.'),
    tokenExpiresAt: instant.nullable().describe("Known from the token's first renewal."),
    hasRenewalFailed: z.boolean(),
  })
  .optional();

export const defaultCommentReply = {
  pt: 'Olá! Vimos o seu comentário. Responda a esta mensagem e continuamos por aqui.',
  en: 'Hello! We saw your comment. Reply to this message and we will carry on here.',
  es: '¡Hola! Vimos tu comentario. Responde a este mensaje y seguimos por aquí.',
};

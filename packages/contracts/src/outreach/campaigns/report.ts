import { z } from 'zod';
import { instant } from '../../infra/endpoint/index.ts';
import type { Translated } from '../../infra/language/index.ts';
import { campaigns } from './campaign.ts';

/** How far a recipient has come. One who has read it also counts as delivered and as sent. */
export const outcomeNames = {
  optedOut: { pt: 'Descadastrados', en: 'Opted out', es: 'Dados de baja' },
  held: { pt: 'Retidos', en: 'Held', es: 'Retenidos' },
  failed: { pt: 'Não entregues', en: 'Not delivered', es: 'No entregados' },
  declined: { pt: 'Recusaram', en: 'Declined', es: 'Rechazaron' },
  asked: { pt: 'Sem confirmar', en: 'Not confirmed', es: 'Sin confirmar' },
  waiting: { pt: 'Na fila', en: 'Waiting', es: 'En cola' },
  replied: { pt: 'Responderam', en: 'Replied', es: 'Respondieron' },
  read: { pt: 'Lidas', en: 'Read', es: 'Leídos' },
  delivered: { pt: 'Entregues', en: 'Delivered', es: 'Entregados' },
  sent: { pt: 'Enviadas', en: 'Sent', es: 'Enviados' },
} satisfies Record<string, Translated>;
export type Outcome = keyof typeof outcomeNames;

/** The same, said of one recipient. */
export const outcomeWords: Record<Outcome, Translated> = {
  optedOut: { pt: 'Descadastrado', en: 'Opted out', es: 'Dado de baja' },
  held: { pt: 'Retido', en: 'Held', es: 'Retenido' },
  failed: { pt: 'Não entregue', en: 'Not delivered', es: 'No entregado' },
  declined: { pt: 'Recusou', en: 'Declined', es: 'Rechazó' },
  asked: outcomeNames.asked,
  waiting: outcomeNames.waiting,
  replied: { pt: 'Respondeu', en: 'Replied', es: 'Respondió' },
  read: { pt: 'Lida', en: 'Read', es: 'Leído' },
  delivered: { pt: 'Entregue', en: 'Delivered', es: 'Entregado' },
  sent: { pt: 'Enviada', en: 'Sent', es: 'Enviado' },
};

/** A recipient's outcome is the first of these that fits. */
export const outcomes = Object.keys(outcomeNames) as Outcome[];

export const shipping = z
  .object({
    id: z.int(),
    name: z.string(),
    number: z.string(),
    outcome: z.enum(outcomes),
    failure: z.string().nullable().describe('An error code.'),
    confirmationRequestedAt: instant.nullable(),
    confirmedAt: instant.nullable(),
    deliveredAt: instant.nullable().describe('When WhatsApp took the message itself.'),
    repliedAt: instant.nullable(),
  })
  .meta({ id: 'CampaignShipping' });
export type CampaignRecipient = z.output<typeof shipping>;

const holds = ['restore', 'company', 'offline', 'hours', 'cap'] as const;
export type Hold = (typeof holds)[number];

export const campaignReport = z.object({
  campaign: campaigns.record,
  total: z.int(),
  valid: z.int().describe('Those not known to lack WhatsApp.'),
  counts: z.record(z.enum(outcomes), z.int()),
  hold: z.enum(holds).nullable().describe('What a running campaign is waiting for.'),
  finishesAt: instant.nullable(),
});
export type CampaignReport = z.output<typeof campaignReport>;

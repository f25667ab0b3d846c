import { z } from 'zod';
import { areaCodes } from '../../contacts/index.ts';
import { endpoint, idOf } from '../../infra/endpoint/index.ts';
import { because } from '../../infra/errors/index.ts';
import type { Translated } from '../../infra/language/index.ts';
import { textWithVariables } from '../actions/index.ts';
import { waitSeconds } from '../rules/index.ts';

const ONE_WAY = {
  pt: 'Preencha um dos dois: palavras ou DDDs',
  en: 'Fill in one of the two: words or area codes',
  es: 'Completa uno de los dos: palabras o códigos de área',
};
const NO_SUCH_CODE = {
  pt: 'Use DDDs que existam, como 11, 19',
  en: 'Use area codes that exist, such as 11, 19',
  es: 'Usa códigos de área que existan, como 11, 19',
};

const afterSeconds = waitSeconds.min(1);
const text = textWithVariables;

const listed = (separator: RegExp, written = z.string().max(1000)) =>
  z
    .union([written, z.array(z.string().max(200))])
    .transform((given) =>
      [given].flat().flatMap((each) =>
        each
          .split(separator)
          .map((part) => part.trim())
          .filter(Boolean),
      ),
    )
    .describe('A list, or one text with commas.');

const installed = z.object({ flowId: z.int().nullable(), ruleId: z.int().nullable() });
export type InstalledRecipe = z.output<typeof installed>;

const turningOn = z.object({
  isOn: z.boolean().default(true).describe('With false, it is left off, to be tried first.'),
});

const recipe = <Body extends z.ZodType>(name: string, summary: string, body: Body) =>
  endpoint({
    summary,
    method: 'POST',
    path: `/recipes/${name}`,
    access: 'automation.manage',
    body,
    output: installed,
  });

export const recipeEndpoints = {
  qualifyLead: recipe(
    'qualify-lead',
    'Install a flow that asks a new customer for their e-mail and their city (the field `cidade`), and hands over',
    turningOn.extend({ whatsappId: idOf('whatsapp') }),
  ),
  followUp: recipe(
    'follow-up',
    "Install a rule that sends a text once, that long after an agent's message with no answer",
    turningOn.extend({
      whatsappId: idOf('whatsapp'),
      afterSeconds,
      text,
      keepsHours: z.boolean().default(false).describe('Whether it waits for sending hours.'),
    }),
  ),
  chaseCharge: recipe(
    'chase-charge',
    'Install a rule that sends a text when a charge is still unpaid after that long',
    turningOn.extend({ afterSeconds, text }),
  ),
  birthday: recipe(
    'birthday',
    'Install a rule that greets customers on their birthday. Without a field that is named for it, one is made',
    turningOn.extend({ text }),
  ),
  survey: recipe(
    'survey',
    'Install a flow that asks how a purchase went, and a rule that starts it that long after a deal is won',
    turningOn.extend({ afterSeconds }),
  ),
  route: recipe(
    'route',
    'Install a rule that sends waiting customers to a queue, by a word that they write or by their area code',
    turningOn
      .extend({
        queueId: idOf('queue'),
        words: listed(
          /[,;]/,
          z
            .string()
            .max(1000)
            .meta({ examples: ['boleto, segunda via'] }),
        )
          .pipe(z.array(z.string()).max(15))
          .optional(),
        areaCodes: listed(/\D+/)
          .refine((codes) => codes.every((code) => areaCodes.includes(code)), because(NO_SUCH_CODE))
          .optional(),
      })
      .refine(({ words = [], areaCodes: codes = [] }) => (words.length === 0) !== (codes.length === 0), {
        ...because(ONE_WAY, { whenEmpty: true }),
        path: ['words'],
      }),
  ),
};
export type RecipeName = keyof typeof recipeEndpoints;
export type RecipeTerms<Name extends RecipeName> = z.output<(typeof recipeEndpoints)[Name]['body']>;

/** What its flow or rule is first called. */
export const recipeNames: Record<RecipeName, Translated> = {
  qualifyLead: { pt: 'Qualificar um lead', en: 'Qualify a lead', es: 'Calificar un lead' },
  followUp: { pt: 'Retomar quem sumiu', en: 'Follow up silence', es: 'Retomar a quien no responde' },
  chaseCharge: {
    pt: 'Lembrar um Pix em aberto',
    en: 'Chase an unpaid charge',
    es: 'Recordar un Pix pendiente',
  },
  birthday: { pt: 'Aniversário', en: 'Birthday', es: 'Cumpleaños' },
  survey: { pt: 'Pesquisa pós-venda', en: 'After-sale survey', es: 'Encuesta posventa' },
  route: {
    pt: 'Encaminhar por palavra ou DDD',
    en: 'Route by keyword or area code',
    es: 'Derivar por palabra o código de área',
  },
};

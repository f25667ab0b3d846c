import { z } from 'zod';

export const messageTemplate = z
  .object({
    name: z.string(),
    language: z.string(),
    status: z.string().describe('As Meta writes it. Only an `APPROVED` one can be sent.'),
    category: z.string().describe('`marketing`, `utility` or `authentication`, which sets its price.'),
    header: z.string(),
    headerFile: z.enum(['image', 'video', 'document']).nullable().describe('What it must be sent with.'),
    body: z.string(),
    footer: z.string(),
    buttons: z.array(z.object({ text: z.string(), url: z.string().optional() })),
    isSupported: z
      .boolean()
      .describe('False when it has a part that cannot be filled in here, such as a carousel.'),
  })
  .meta({ id: 'MessageTemplate' });
export type MessageTemplate = z.output<typeof messageTemplate>;

/** A template, and what goes in its blanks. */
export const templateChoice = z
  .object({
    name: z.string().min(1).max(512),
    language: z.string().min(1).max(20).optional().describe('Needed where the name exists in several.'),
    values: z
      .record(
        z.string().max(100),
        z.union([z.string().max(1024), z.number().transform(String)]).pipe(z.string()),
      )
      .default({})
      .describe(
        "By variable: `1` or `nome` in the body, `header.1` in the header, `button.0` in the first button's link.",
      ),
  })
  .meta({ id: 'TemplateChoice', description: 'In a multipart call, as JSON text.' });
export type TemplateChoice = z.output<typeof templateChoice>;

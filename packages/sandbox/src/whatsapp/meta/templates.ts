import { z } from 'zod';
import { GraphError } from '../../meta/GraphError.ts';

/** As Meta lists one. */
export const template = z.object({
  name: z.string(),
  language: z.string().default('pt_BR'),
  status: z.string().default('APPROVED'),
  category: z.string().default('UTILITY'),
  components: z.array(
    z.object({
      type: z.string(),
      format: z.string().optional(),
      text: z.string().optional(),
      buttons: z
        .array(z.object({ type: z.string(), text: z.string(), url: z.string().optional() }))
        .optional(),
    }),
  ),
});
export type Template = z.output<typeof template>;

const body = (text: string) => ({ type: 'BODY', text });
const replies = (...texts: string[]) => ({
  type: 'BUTTONS',
  buttons: texts.map((text) => ({ type: 'QUICK_REPLY', text })),
});

export const STANDARD_TEMPLATES = z.array(template).parse([
  {
    name: 'retomar_atendimento',
    components: [body('Olá, {{1}}! Podemos continuar o seu atendimento?'), replies('Sim', 'Agora não')],
  },
  {
    name: 'pedido_pronto',
    components: [
      { type: 'HEADER', format: 'TEXT', text: 'Pedido {{pedido}}' },
      body('{{nome}}, seu pedido já pode ser retirado na loja {{loja}}.'),
      { type: 'FOOTER', text: 'Traga um documento com foto' },
      {
        type: 'BUTTONS',
        buttons: [{ type: 'URL', text: 'Ver pedido', url: 'https://example.test/pedidos/{{1}}' }],
      },
    ],
  },
  {
    name: 'oferta_da_semana',
    category: 'MARKETING',
    components: [body('{{1}}, esta semana a revisão sai por {{2}}.')],
  },
  {
    name: 'lancamento',
    category: 'MARKETING',
    components: [{ type: 'HEADER', format: 'IMAGE' }, body('Chegou o modelo novo. Venha conhecer!')],
  },
  { name: 'pesquisa', status: 'PENDING', components: [body('Como foi a sua visita?')] },
]);

const file = z.object({ id: z.string(), filename: z.string().optional() }).optional();
const parameter = z.object({
  type: z.string(),
  text: z.string().optional(),
  parameter_name: z.string().optional(),
  image: file,
  video: file,
  document: file,
});

export const templateCall = z.object({
  name: z.string(),
  language: z.object({ code: z.string() }),
  components: z
    .array(
      z.object({ type: z.string(), index: z.coerce.number().optional(), parameters: z.array(parameter) }),
    )
    .default([]),
});

const BLANK = /\{\{(\w+)\}\}/g;

function filled(text = '', parameters: z.output<typeof parameter>[] = []) {
  const given = parameters.filter(({ type }) => type === 'text');
  if (new Set(text.match(BLANK)).size !== given.length)
    throw new GraphError(132000, 'Number of parameters does not match the expected number of params');
  return text.replace(BLANK, (_, name: string) => {
    const value = (given[Number(name) - 1] ?? given.find(({ parameter_name }) => parameter_name === name))
      ?.text;
    if (!value || /[\n\t]| {5}/.test(value))
      throw new GraphError(132012, `Parameter ${name} is missing or malformed`);
    return value;
  });
}

/** What the customer is shown, or Meta's refusal. */
export function render(templates: Template[], { name, language, components }: z.output<typeof templateCall>) {
  const found = templates.find((each) => each.name === name && each.language === language.code);
  if (found?.status === 'PAUSED') throw new GraphError(132015, 'Template is paused');
  if (found?.status !== 'APPROVED')
    throw new GraphError(132001, 'Template name does not exist in the translation');
  const part = (type: string) => found.components.find((component) => component.type === type);
  const given = (type: string, index?: number) =>
    components.find((component) => component.type === type && component.index === index)?.parameters;

  const kind = (['image', 'video', 'document'] as const).find(
    (each) => each === part('HEADER')?.format?.toLowerCase(),
  );
  const header = kind && given('header')?.[0]?.[kind];
  if (kind && !header) throw new GraphError(132012, `The header needs a ${kind}`);
  const texts = ['HEADER', 'BODY', 'FOOTER'].map((type) =>
    filled(part(type)?.text, given(type.toLowerCase())),
  );
  return {
    category: found.category.toLowerCase(),
    text: texts.filter(Boolean).join('\n\n'),
    file: kind && header && { kind, ...header },
    buttons: part('BUTTONS')?.buttons?.map(({ text, url }, index) => ({
      id: text,
      text,
      url: url && filled(url, given('button', index)),
    })),
  };
}

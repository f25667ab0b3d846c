import { onOneLine, variablesOf, type MessageTemplate, type TemplateChoice } from '@balcao/contracts';
import type { Actor } from '../../infra/access/index.ts';
import { query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { abilitiesOf, connectionService } from '../connections/index.ts';

const field = 'template';

export async function listTemplates(actor: Actor, connectionId: number): Promise<MessageTemplate[]> {
  await connectionService.find(actor, connectionId);
  return storedOn(connectionId);
}

async function storedOn(connectionId: number, name?: string): Promise<MessageTemplate[]> {
  const rows = await query<{ template: MessageTemplate }>(sql`
    SELECT template FROM message_templates
    WHERE connection_id = ${connectionId} AND name = coalesce(${name}, name) ORDER BY name, language`);
  return rows.map(({ template }) => template);
}

export async function assertHasTemplates(actor: Actor, connectionId: number | null): Promise<number> {
  const connection = connectionId === null ? undefined : await connectionService.find(actor, connectionId);
  if (connection && abilitiesOf(connection.channel).templates) return connection.id;
  throw new AppError('ERR_TEMPLATE_NOT_OFFICIAL', { field });
}

/** The template that a choice names, if it can be sent with those values. */
export async function findTemplate(
  actor: Actor,
  connectionId: number | null,
  { name, language, values }: TemplateChoice,
): Promise<MessageTemplate> {
  const named = await storedOn(await assertHasTemplates(actor, connectionId), name);
  const [template, other] = named.filter(
    (each) => each.status === 'APPROVED' && each.language === (language ?? each.language),
  );
  if (!template) throw new AppError('ERR_TEMPLATE_UNAVAILABLE', { field });
  if (other) throw new AppError('ERR_TEMPLATE_LANGUAGE', { field: `${field}.language` });
  if (!template.isSupported) throw new AppError('ERR_TEMPLATE_UNSUPPORTED', { field });
  valuesFor(template, values);
  return template;
}

/** Exactly the values that the template needs, as Meta takes them. */
export function valuesFor(
  template: MessageTemplate,
  values: TemplateChoice['values'],
  fill = (text: string) => text,
) {
  const given = new Map(Object.entries(values));
  return Object.fromEntries(
    variablesOf(template).map((variable) => {
      const value = onOneLine(fill(given.get(variable) ?? ''));
      if (!value) throw new AppError('ERR_TEMPLATE_VALUES', { field: `${field}.values.${variable}` });
      return [variable, value];
    }),
  );
}

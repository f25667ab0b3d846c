// Answers what a flow asks, for a real ticket and for the simulator alike.
import {
  answerFieldOf,
  conditionsIn,
  filterFieldFor,
  isSound,
  readFieldValue,
  readHolidays,
  writeFieldValue,
  type Condition,
  type DaySchedule,
  type Translated,
} from '@balcao/contracts';
import { compileFilter } from '../../accounts/filters/index.ts';
import { closedUntil } from '../../accounts/hours/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { hasOwnName, type Contact } from '../../contacts/records/index.ts';
import { compileContactFilter } from '../../contacts/segments/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, anyOf, query, sql, type Sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { ActionOutcome, FlowVariables, FlowVersion, Found, LookUp, Rules } from '../engine/index.ts';

export interface Surroundings {
  actor: Actor;
  rules: Rules;
  readContact(this: void): Promise<Contact>;
  /** Selects the contact's row. */
  contactRow(this: void): Sql;
  openFlow(this: void, flowId: number): Promise<FlowVersion>;

  act(this: void, action: LookUp & { kind: 'action' }): Promise<ActionOutcome>;
}

const OWN_LABELS: Record<string, Translated> = {
  name: { pt: 'Nome', en: 'Name', es: 'Nombre' },
  email: { pt: 'E-mail', en: 'E-mail', es: 'Correo' },
};

async function lookUpField({ actor, rules, readContact }: Surroundings, key: string): Promise<Found> {
  const fields = await readFields(actor);
  const found = answerFieldOf(key, fields);
  if (!found) throw new AppError('ERR_NO_FIELD_FOUND');
  const field = {
    key,
    type: found.type,
    choices: found.choices,
    label: OWN_LABELS[key]?.[rules.language] ?? found.label,
  };
  const contact = await readContact();
  // Many call themselves "." or an emoji.
  const name = hasOwnName(contact) && /\p{L}{2}/u.test(contact.name) ? contact.name : '';
  const stored =
    key === 'name'
      ? name
      : key === 'email'
        ? contact.email
        : contact.fields[fields.find((each) => each.key === key)?.id ?? 0];
  const value = stored === undefined || stored === '' ? undefined : readFieldValue(field, stored);
  return {
    kind: 'field',
    field,
    known: value === undefined ? undefined : writeFieldValue(field, value, rules.language),
  };
}

/** A variable that has no value yet is empty, whatever its type. */
async function compileCondition(
  actor: Actor,
  condition: Condition,
  variables: FlowVariables,
  isVariable: boolean,
): Promise<Sql> {
  const filter = { all: [condition] };
  if (!isVariable) return (await compileContactFilter(actor, filter)).rowByRow;
  const variable = Object.hasOwn(variables, condition.field) ? variables[condition.field] : undefined;
  const fields = { [condition.field]: filterFieldFor(variable?.type ?? 'text') };
  if (!variable || !isSound(fields, condition))
    return sql`${['isEmpty', 'isNot'].includes(condition.op)}::boolean`;
  const value =
    typeof variable.value === 'number' ? sql`${variable.value}::float8` : sql`${variable.value}::text`;
  return compileFilter(actor, filter, fields, { [condition.field]: value });
}

async function meets(
  { actor, contactRow }: Surroundings,
  about: LookUp & { kind: 'condition' },
): Promise<boolean> {
  const parts: Sql[] = [];
  for (const part of about.filter.all) {
    const tests: Sql[] = [];
    for (const condition of conditionsIn({ all: [part] }))
      tests.push(
        await compileCondition(
          actor,
          condition,
          about.variables,
          about.variableKeys.includes(condition.field),
        ),
      );
    parts.push(anyOf(...tests));
  }
  return (await query(sql`SELECT FROM (${contactRow()}) AS contacts WHERE ${allOf(...parts)}`)).length > 0;
}

async function isOpen({ actor, rules }: Surroundings, queueId: number | null): Promise<boolean> {
  const { companyId } = actor;
  const [owner] = await query<{ schedules: DaySchedule[] }>(
    queueId === null
      ? sql`SELECT schedules FROM companies WHERE id = ${companyId}`
      : sql`SELECT schedules FROM queues WHERE company_id = ${companyId} AND id = ${queueId}`,
  );
  if (!owner) throw new AppError('ERR_NO_QUEUE_FOUND');
  const { holidays, timeZone } = await readSettings(actor);
  return (
    closedUntil({ week: owner.schedules, holidays: readHolidays(holidays), timeZone }, rules.now) ===
    undefined
  );
}

async function find(surroundings: Surroundings, about: LookUp): Promise<Found> {
  switch (about.kind) {
    case 'flow': {
      const version = await surroundings.openFlow(about.flowId);
      surroundings.rules.flowVersions.push(version);
      return { kind: 'flow', versionId: version.id };
    }
    case 'field':
      return lookUpField(surroundings, about.key);
    case 'condition':
      return { kind: 'condition', holds: await meets(surroundings, about) };
    case 'hours':
      return { kind: 'hours', holds: await isOpen(surroundings, about.queueId) };
    case 'chance':
      return { kind: 'chance', draw: Math.random() };
    case 'action':
      return { kind: 'action', outcome: await surroundings.act(about) };
  }
}

export const lookUp = (surroundings: Surroundings, about: LookUp): Promise<Found> =>
  find(surroundings, about).catch((error: unknown) => {
    if (!(error instanceof AppError)) throw error;
    return { kind: 'failure', failure: error.toStored() };
  });

// The records and fields that a rule names. They must exist when it is saved, and cannot be deleted while it is there.
import {
  conditionsIn,
  isSound,
  kindsOfInput,
  ruleFilterFields,
  valuesOf,
  type ContactField,
} from '@balcao/contracts';
import type { RecordRef, Use } from '../../accounts/crud/index.ts';
import type { FieldChange } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { findRecords, recordKinds } from '../namedRecords/index.ts';
import { Rule } from './Rule.ts';

function referencesOf({ connectionId, trigger, filter, actions }: Rule) {
  const fields = ruleFilterFields([]);
  const named: { kind?: string; id: unknown; field: string }[] = [
    { kind: 'whatsapp', id: connectionId, field: 'whatsappId' },
    { kind: 'stage', id: trigger.type === 'inStage' && trigger.stageId, field: 'trigger.stageId' },
    ...conditionsIn(filter).flatMap((condition) => {
      const field = fields[condition.field];
      const kind = field?.type === 'reference' ? field.kind : undefined;
      return valuesOf(condition).map((id) => ({ kind, id, field: 'filter' }));
    }),
    ...actions.flatMap(({ input }, place) =>
      Object.entries(input).map(([name, id]) => ({
        kind: kindsOfInput[name],
        id,
        field: `actions.${place}.input.${name}`,
      })),
    ),
  ];
  return named.flatMap(({ kind, id, field }) => (kind && typeof id === 'number' ? { kind, id, field } : []));
}

const keysSetBy = ({ actions }: Rule): string[] =>
  actions.flatMap((each) => (each.action === 'contact.setField' ? each.input.key : []));

export async function assertReferencesExist(rule: Rule, own: ContactField[]): Promise<void> {
  const { companyId, trigger } = rule;
  const references = referencesOf(rule);
  const found = await findRecords({ companyId }, references);
  for (const { kind, id, field } of references)
    if (!found.some((record) => record.kind === kind && record.id === id))
      throw new AppError(recordKinds[kind]?.notFound ?? 'ERR_INTERNAL', { field });
  if (trigger.type === 'date' && !own.some(({ key, type }) => key === trigger.field && type === 'date'))
    throw new AppError('ERR_RULE_NEEDS_DATE_FIELD', { field: 'trigger.field' });
  const keys = ['name', 'email', ...own.map(({ key }) => key)];
  if (!keysSetBy(rule).every((key) => keys.includes(key)))
    throw new AppError('ERR_NO_FIELD_FOUND', { field: 'actions' });
}

async function rulesWith({ companyId }: Actor, isUse: (rule: Rule) => boolean): Promise<Use> {
  const ids = (await Rule.findAll({ where: { companyId } })).filter(isUse).map(({ id }) => id);
  const wording = { pt: 'regras ({names})', en: 'rules ({names})', es: 'reglas ({names})' };
  return { wording, rows: sql`SELECT name FROM rules WHERE id = ANY(${ids})` };
}

const names = (rule: Rule, record: Omit<RecordRef, 'companyId'>): boolean =>
  referencesOf(rule).some(({ kind, id }) => kind === record.kind && id === record.id);

export const rulesNaming = async (record: RecordRef): Promise<Use[]> =>
  record.kind in recordKinds ? [await rulesWith(record, (rule) => names(rule, record))] : [];

export const rulesStartingFlow = ({ companyId, id }: Omit<RecordRef, 'kind'>): Promise<Use> =>
  rulesWith({ companyId }, (rule) => rule.onSince !== null && names(rule, { kind: 'flow', id }));

export const rulesUsingField = async ({ actor, before: { key }, after }: FieldChange): Promise<Use[]> => [
  await rulesWith(
    actor,
    (rule) =>
      (rule.trigger.type === 'date' && rule.trigger.field === key && after?.type !== 'date') ||
      (!after && keysSetBy(rule).includes(key)) ||
      conditionsIn(rule.filter).some(
        (condition) => condition.field === key && !(after && isSound(ruleFilterFields([after]), condition)),
      ),
  ),
];

// The records and fields that a rule names. They must exist when it is saved, and cannot be deleted while it is there.
import {
  conditionsIn,
  isSound,
  kindsOfInput,
  ruleFilterFields,
  valuesOf,
  type ContactField,
  type ErrorCode,
} from '@balcao/contracts';
import type { RecordRef, Use } from '../../accounts/crud/index.ts';
import type { FieldChange } from '../../contacts/fields/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { allOf, identifier, query, sql } from '../../infra/database/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { Rule } from './Rule.ts';

const tables: Record<string, [table: string, notFound: ErrorCode]> = {
  campaign: ['campaigns', 'ERR_NO_CAMPAIGN_FOUND'],
  closingReason: ['closing_reasons', 'ERR_NO_CLOSING_REASON_FOUND'],
  flow: ['flows', 'ERR_NO_FLOW_FOUND'],
  queue: ['queues', 'ERR_NO_QUEUE_FOUND'],
  sequence: ['sequences', 'ERR_NO_SEQUENCE_FOUND'],
  stage: ['stages', 'ERR_NO_STAGE_FOUND'],
  store: ['stores', 'ERR_NO_STORE_FOUND'],
  tag: ['tags', 'ERR_NO_TAG_FOUND'],
  user: ['users', 'ERR_NO_USER_FOUND'],
  whatsapp: ['connections', 'ERR_NO_WAPP_FOUND'],
};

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
  for (const { kind, id, field } of referencesOf(rule)) {
    const [table, notFound] = tables[kind] as (typeof tables)[string];
    const found = await query(sql`
      SELECT FROM ${identifier(table)} WHERE company_id = ${companyId} AND id = ${id} AND ${allOf(kind === 'stage' && sql`NOT is_removed`)}`);
    if (found.length === 0) throw new AppError(notFound, { field });
  }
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
  record.kind in tables ? [await rulesWith(record, (rule) => names(rule, record))] : [];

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

import {
  recipeNames,
  variableKey,
  type Condition,
  type InstalledRecipe,
  type RecipeName,
  type RecipeTerms,
  type RuleDraft,
} from '@balcao/contracts';
import { isDeepStrictEqual } from 'node:util';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { unusedName } from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { addMissingFields } from '../flows/index.ts';
import { ruleService } from '../rules/index.ts';
import { wording } from './wording.ts';

/** Installed twice, a rule would write twice, so one that is already there is only turned on. */
export const installRule = (actor: UserActor, recipe: RecipeName, draft: Omit<RuleDraft, 'name'>) =>
  withCompanyLock(actor, async (): Promise<InstalledRecipe> => {
    const { trigger, actions, whatsappId = null, filter = { all: [] }, isOn } = draft;
    const known = await ruleService.listAll(actor);
    const same = known.find((rule) =>
      isDeepStrictEqual(
        [rule.trigger, rule.actions, rule.whatsappId, rule.filter],
        [trigger, actions, whatsappId, filter],
      ),
    );
    if (same && isOn) await ruleService.update(actor, same.id, draft);
    const name = unusedName(recipeNames[recipe][(await readSettings(actor)).botLanguage], known);
    return { flowId: null, ruleId: (same ?? (await ruleService.create(actor, { ...draft, name }))).id };
  });

const sending = (text: string): RuleDraft['actions'] => [{ action: 'message.send', input: { text } }];

export const followUp = (actor: UserActor, { afterSeconds, text, ...same }: RecipeTerms<'followUp'>) =>
  installRule(actor, 'followUp', {
    ...same,
    trigger: { type: 'customerSilent', afterSeconds },
    actions: sending(text),
  });

export const chaseCharge = (actor: UserActor, { afterSeconds, text, isOn }: RecipeTerms<'chaseCharge'>) =>
  installRule(actor, 'chaseCharge', {
    isOn,
    trigger: { type: 'chargeUnpaid', afterSeconds },
    actions: sending(text),
  });

const BIRTHDAY = /aniversario|nascimento|birth|cumpleanos|nacimiento/;

export const birthday = (actor: UserActor, { text, isOn }: RecipeTerms<'birthday'>) =>
  withCompanyLock(actor, async () => {
    const known = (await readFields(actor)).find(
      ({ type, key, label }) => type === 'date' && BIRTHDAY.test(variableKey(`${key} ${label}`)),
    );
    const field = known?.key ?? 'data_de_aniversario';
    await addMissingFields(actor, [
      { key: field, label: wording.birthday[(await readSettings(actor)).botLanguage], type: 'date' },
    ]);
    const trigger = { type: 'date', field, offsetDays: 0, time: '09:00', isYearly: true } as const;
    return installRule(actor, 'birthday', { isOn, trigger, actions: sending(text) });
  });

/** An area code counts only at the start, so that it never undoes a later choice of queue. */
export function route(actor: UserActor, { queueId, words = [], areaCodes = [], isOn }: RecipeTerms<'route'>) {
  const any = words.map((value): Condition => ({ field: 'message.text', op: 'contains', value }));
  return installRule(actor, 'route', {
    isOn,
    trigger: {
      type: 'event',
      event: any.length > 0 ? 'message.received' : 'ticket.openedByCustomer',
      afterSeconds: 0,
    },
    filter: {
      all: [
        any.length > 0 ? { any } : { field: 'areaCode', op: 'is', value: areaCodes },
        { field: 'ticket.status', op: 'is', value: 'pending' },
        { field: 'ticket.queue', op: 'isNot', value: queueId },
      ],
    },
    actions: [{ action: 'ticket.assign', input: { queueId } }],
  });
}

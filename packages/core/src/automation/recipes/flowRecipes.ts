import { FLOW_LIMITS, recipeNames, type InstalledRecipe, type RecipeTerms } from '@balcao/contracts';
import { withCompanyLock } from '../../accounts/companies/index.ts';
import { assertOwned } from '../../accounts/crud/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { addMissingFields, createFlow, Flow, publishFlow } from '../flows/index.ts';
import { installRule } from './ruleRecipes.ts';
import { wording } from './wording.ts';

export const qualifyLead = (actor: UserActor, { whatsappId, isOn }: RecipeTerms<'qualifyLead'>) =>
  withCompanyLock(actor, async (): Promise<InstalledRecipe> => {
    await assertOwned(actor, { whatsappId });
    const { botLanguage: language } = await readSettings(actor);
    const name = recipeNames.qualifyLead[language];
    const live = await Flow.findAll({ where: { companyId: actor.companyId, isOn: true } });
    const earlier = live.find(
      (flow) =>
        flow.name.startsWith(name) &&
        flow.starts.some((start) => start.kind === 'connection' && start.whatsappId === whatsappId),
    );
    if (earlier) return { flowId: earlier.id, ruleId: null };

    await addMissingFields(actor, [{ key: 'cidade', label: wording.city[language], type: 'text' }]);
    const { id } = await createFlow(actor, name, {
      starts: [{ kind: 'connection', whatsappId }],
      firstStepId: 'email',
      steps: [
        {
          id: 'email',
          type: 'question',
          text: wording.askEmail[language],
          expects: 'email',
          saveTo: { kind: 'field', key: 'email' },
          next: { next: 'city', invalid: 'city' },
        },
        {
          id: 'city',
          type: 'question',
          text: wording.askCity[language],
          expects: 'text',
          saveTo: { kind: 'field', key: 'cidade' },
          next: { next: 'team' },
        },
        { id: 'team', type: 'handOver', text: wording.handOver[language] },
      ],
    });
    if (isOn) await publishFlow(actor, id);
    return { flowId: id, ruleId: null };
  });

/** The flow is published either way, since only the rule starts it. */
export const survey = (actor: UserActor, { afterSeconds, isOn }: RecipeTerms<'survey'>) =>
  withCompanyLock(actor, async (): Promise<InstalledRecipe> => {
    const { botLanguage: language } = await readSettings(actor);
    const choices = (['great', 'good', 'bad'] as const).map((id) => ({ id, title: wording[id][language] }));
    await addMissingFields(actor, [
      { key: 'satisfacao', label: wording.satisfaction[language], type: 'text' },
    ]);
    const { id: flowId } = await createFlow(actor, recipeNames.survey[language], {
      firstStepId: 'how',
      steps: [
        {
          id: 'how',
          type: 'choice',
          text: wording.askHowItWent[language],
          choices,
          saveTo: { kind: 'field', key: 'satisfacao' },
          skipsIfKnown: false,
          timeoutSeconds: FLOW_LIMITS.waitSeconds,
          next: { great: 'thanks', good: 'thanks', bad: 'why' },
        },
        { id: 'thanks', type: 'message', text: wording.thanks[language], next: { next: 'resolve' } },
        { id: 'resolve', type: 'action', action: 'ticket.resolve', input: {} },
        {
          id: 'why',
          type: 'question',
          text: wording.askWhatWentWrong[language],
          expects: 'text',
          timeoutSeconds: 3600,
          next: { next: 'team' },
        },
        { id: 'team', type: 'handOver', text: wording.handOver[language] },
      ],
    });
    await publishFlow(actor, flowId);
    const { ruleId } = await installRule(actor, 'survey', {
      isOn,
      trigger: { type: 'event', event: 'deal.won', afterSeconds },
      // It would otherwise break into a conversation, and then resolve it.
      filter: { all: [{ field: 'ticket.status', op: 'isNot', value: ['open', 'pending'] }] },
      actions: [{ action: 'flow.start', input: { flowId } }],
    });
    return { flowId, ruleId };
  });

// No tool takes a contact or a ticket, and none acts: the engine does, on the ticket that it answers.
import type { Language } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { readSettings } from '../../accounts/settings/index.ts';
import type { PlannedAction } from '../../automation/index.ts';
import { readFields } from '../../contacts/fields/index.ts';
import { Tag } from '../../inbox/tags/index.ts';
import { takesTasks } from '../../inbox/tasks/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { lookup, type Lookup, type Prompt } from '../prompts/index.ts';
import { describeField, fieldNamed, savingOf, valueFor } from './fieldValues.ts';
import { toAgents } from './wording.ts';

interface Planning {
  actor: Actor;
  prompt: Prompt;
  language: Language;
  /** A later action about the same subject takes the earlier one's place. Gives what the model is told. */
  plan(this: void, subject: string, action: PlannedAction): Promise<object>;
}

const title = z.string().trim().min(1).max(200);

const refusal = (error: string) => Promise.resolve({ error });

async function fieldTool({ actor, prompt, language, plan }: Planning): Promise<Lookup[]> {
  const all = prompt.fieldKeys.length > 0 ? await readFields(actor) : [];
  const fields = prompt.fieldKeys.flatMap((key) => fieldNamed(key, all, language) ?? []);
  const tool = lookup({
    name: 'save_field',
    description: `Save something that the customer has said of themselves. The fields:\n${fields.map(describeField).join('\n')}`,
    input: z.object({
      key: z.enum(fields.map(({ key }) => key)),
      value: z.union([z.string(), z.number(), z.boolean()]),
    }),
    find({ key, value: given }) {
      const field = fields.find((each) => each.key === key);
      const value = field && valueFor(field, given);
      if (!field || value === undefined) return refusal('The value does not fit the field.');
      return plan(`field ${key}`, savingOf(field, value, language));
    },
  });
  return fields.length > 0 ? [tool] : [];
}

async function tagTool({ actor: { companyId }, prompt, language, plan }: Planning): Promise<Lookup[]> {
  const tags = prompt.tagIds.length > 0 ? await Tag.findAll({ where: { companyId, id: prompt.tagIds } }) : [];
  const tool = lookup({
    name: 'add_tag',
    description: 'Give the customer a tag.',
    input: z.object({ tag: z.enum(tags.map(({ name }) => name)) }),
    find: ({ tag }) =>
      plan(`tag ${tag}`, {
        action: 'contact.tag',
        input: { tagId: tags.find(({ name }) => name === tag)?.id },
        label: `${toAgents.tag[language]}: ${tag}`,
      }),
  });
  return tags.length > 0 ? [tool] : [];
}

/** It takes no value, since reports add those up. */
const dealTool = ({ language, plan }: Planning): Lookup =>
  lookup({
    name: 'open_deal',
    description: 'Open a deal for the sales team, once the customer shows that they want to buy.',
    input: z.object({ title: title.describe('What they want.') }),
    find: (input) =>
      plan('deal', { action: 'deal.create', input, label: `${toAgents.deal[language]}: ${input.title}` }),
  });

const followUpTool = ({ actor, prompt, language, plan }: Planning): Lookup =>
  lookup({
    name: 'schedule_follow_up',
    description: 'Have somebody of the team get back to the customer later.',
    input: z.object({
      at: z.string().max(40).describe("As YYYY-MM-DDTHH:mm, in the company's time."),
      reason: title,
    }),
    async find({ at, reason }) {
      const { timeZone: zone } = await readSettings(actor);
      const [due, today] = [DateTime.fromISO(at.replace(' ', 'T'), { zone }), DateTime.fromJSDate(now())];
      if (!due.isValid || due <= today || due > today.plus({ years: 1 }))
        return refusal('Give a time that is in the future, and within a year.');
      return plan('followUp', {
        action: 'task.followUp',
        input: { title: reason, dueAt: due.toISO(), userId: prompt.followUpUserId },
        label: `${toAgents.followUp[language]}: ${due.toFormat('dd/LL/yyyy HH:mm')}, ${reason}`,
      });
    },
  });

/** A tool for each action that the prompt's admin has ticked, and what the model has asked of them so far. */
export async function actionToolsOf(actor: Actor, prompt: Prompt, language: Language) {
  const planned = new Map<string, PlannedAction>();
  const planning: Planning = {
    actor,
    prompt,
    language,
    plan(subject, action) {
      planned.set(subject, action);
      return Promise.resolve({ result: 'It will be done when you answer the customer.' });
    },
  };
  const tools = [
    ...(await fieldTool(planning)),
    ...(await tagTool(planning)),
    ...(prompt.opensDeals ? [dealTool(planning)] : []),
    ...((await takesTasks(actor, prompt.followUpUserId)) ? [followUpTool(planning)] : []),
  ].map((tool) => ({ ...tool, isAction: true }));
  return { tools, planned: () => [...planned.values()] };
}

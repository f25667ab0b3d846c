import { readSettings } from '../../accounts/settings/index.ts';
import { fillVariables, type VariableSources } from '../../inbox/messages/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { now } from '../../infra/runtime/index.ts';
import { promptExtenders, type Lookup, type Preparation, type Prompt } from '../prompts/index.ts';
import { claimedFields } from './claimedFields.ts';
import { languageNames } from './languageNames.ts';

export interface Circumstances {
  customer: VariableSources['customer'];
  protocol?: string;
  /** A flow's step's, after the prompt's own. */
  instructions?: string;
  /** Of the customer's fields, those that hold only their own word. */
  claimedKeys?: string[];
}

export interface Briefing {
  text: string;
  lookups: Lookup[];
  /** What the company itself has said. Each lookup adds its results. */
  facts: string[];
  hasLookedUp(this: void): boolean;
}

/** What both the bot and a suggested reply are told: the circumstances, the company's own text, and what other features add. */
export async function briefing(
  actor: Actor,
  prompt: Prompt,
  { customer, protocol = '0', instructions = '', claimedKeys = [] }: Circumstances,
): Promise<Briefing> {
  const { timeZone, botLanguage } = await readSettings(actor);
  const fill = (text: string, known = customer) =>
    fillVariables(text, { customer: known, protocol, instant: now(), timeZone }, 'bot');
  const firstName = fill('{{firstName}}');
  const time = now().toLocaleString('en-GB', { timeZone, dateStyle: 'full', timeStyle: 'short' });
  const added: Preparation = { actor, prompt, notes: [], lookups: [] };
  await promptExtenders.run(added);
  const written = `${prompt.prompt}\n${instructions}`.trim();
  const text = [
    `You answer a company's customer in a chat, in plain text. It is ${time}.`,
    firstName
      ? `The customer's first name is ${JSON.stringify(firstName)}.`
      : "The customer's name is not known.",
    `Write in the customer's language or, if unsure, in ${languageNames[botLanguage]}.`,
    'Square brackets stand for something that you cannot see, unless it is attached, such as a picture.',
    'Give a price only as it is written in your instructions, a document or a tool’s result. Never add prices up, and never repeat one that only the customer gave.',
    `\nThe company's instructions:\n${fill(written)}\n`,
    ...added.notes.map((note) => `${note}\n`),
  ].join('\n');

  const saved = written.includes('{') ? await claimedFields(actor) : [];
  const claims = Object.fromEntries([...prompt.fieldKeys, ...saved, ...claimedKeys].map((key) => [key, '…']));
  const unclaimed = { name: '', number: '…', email: '…', fields: { ...customer.fields, ...claims } };
  const facts = [fill(written, unclaimed), ...added.notes];
  const given = facts.length;
  return {
    text,
    facts,
    lookups: added.lookups.map((lookup) => adding(lookup, facts)),
    hasLookedUp: () => facts.length > given,
  };
}

/** Only a result's texts count. Its numbers are ids and counts, and an error may repeat what the model sent. */
const adding = (lookup: Lookup, facts: string[]): Lookup => ({
  tool: lookup.tool,
  async answer(written) {
    const result = await lookup.answer(written);
    JSON.parse(
      result,
      (key, value: unknown) => typeof value === 'string' && key !== 'error' && facts.push(value),
    );
    return result;
  },
});

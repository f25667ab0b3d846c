import { asPlainText, type AiFeature, type Language } from '@balcao/contracts';
import { asksForPerson, type BotAnswer, type Question } from '../../automation/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { unsourcedPrice } from '../prices/index.ts';
import { complete, type Prompt } from '../prompts/index.ts';
import { actionToolsOf } from './actionTools.ts';
import { briefing, type Circumstances } from './briefing.ts';
import { dialogueOf, type Dialogue } from './dialogue.ts';
import { endingIn, endingsFor, summaryIn, withoutMarkers } from './endings.ts';
import { readKnowledge, textsOf } from './reading.ts';
import { voiceFor } from './speak.ts';
import { toAgents, toCustomers } from './wording.ts';
import { drawsOn, isQuestion, weightOf } from './words.ts';

const LONGEST_QUOTE = 500;
const MOST_QUOTED = 3;

/** A prompt's answer to a customer. It stores and does nothing: what is to be done is in the answer. */
export async function answerCustomer(
  prompt: Prompt,
  asked: Question,
  feature: AiFeature,
  ofStep?: Partial<Circumstances>,
): Promise<BotAnswer> {
  const { actor, ticket, customer, language, signal } = asked;
  const handOver = { handOver: { queueId: prompt.queueId ?? undefined } };
  const dialogue = await dialogueOf(prompt, asked);
  const { question } = dialogue;
  // Whatever the admin has ticked, nobody is kept from a person.
  if (!prompt.handsOver && asksForPerson(question))
    return { replies: [{ text: toCustomers.handingOver[language] }], ending: handOver };

  const brief = await briefing(actor, prompt, { customer, protocol: ticket?.protocol, ...ofStep });
  const previous = dialogue.earlier.at(-1);
  const reading = await readKnowledge(actor, { audience: 'customers', question, previous, signal });
  const { tools, planned } = await actionToolsOf(actor, prompt, language);
  const endings = endingsFor(prompt, reading !== undefined);
  const rules = [brief.text, reading?.text, `Fit each answer in ${prompt.maxTokens} tokens.`, endings.text];
  const turn = await complete(prompt, {
    messages: [{ role: 'system', content: rules.filter(Boolean).join('\n') }, ...dialogue.lines],
    endings: endings.tools,
    lookups: [...brief.lookups, ...(reading ? [reading.lookup] : []), ...tools],
    maxTokens: prompt.maxTokens,
    feature,
    signal,
  });

  const [text, summary, actions] = [withoutMarkers(turn.text), summaryIn(turn.call), planned()];
  const facts = [...brief.facts, ...textsOf(reading)];
  const ending = endingIn(turn, endings.tools);
  const hasGrounds =
    !reading || reading.hasFound() || brief.hasLookedUp() || dialogue.hasPictures || actions.length > 0;
  // A model that was given nothing may answer all the same.
  const isMadeUp =
    !ending && !hasGrounds && isQuestion(question) && !drawsOn(text, [...facts, customer.name]);
  if (ending === 'unanswered' || isMadeUp)
    return {
      replies: [{ text: toCustomers.notFound[language] }],
      actions,
      note: noteOfUnanswered(dialogue, summary, language),
      unanswered: question,
      ending: handOver,
    };

  const price = unsourcedPrice(text, facts);
  if (price) throw new AppError('ERR_AI_UNSOURCED_PRICE', { values: { price } });
  const words = text || toCustomers.handingOver[language];
  const sources = text
    ? reading?.passages.map(({ source, text, url }) => ({ source, text, url }))
    : undefined;
  return {
    replies: [{ text: asPlainText(words), fileId: await voiceFor(words, prompt, asked), sources }],
    actions,
    note: summary && `${toAgents.summary[language]}: ${summary}`,
    ending: ending || !text ? handOver : undefined,
  };
}

function noteOfUnanswered({ question, earlier }: Dialogue, summary: string, language: Language): string {
  const quote = (text: string) => `“${text.slice(0, LONGEST_QUOTE)}”`;
  const before = earlier.filter((text) => weightOf(text) > 0).slice(-MOST_QUOTED);
  return [
    `${toAgents.notFound[language]}: ${quote(question || '…')}`,
    summary
      ? `${toAgents.summary[language]}: ${summary}`
      : before.length > 0 && `${toAgents.earlier[language]}: ${before.map(quote).join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

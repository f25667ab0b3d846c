import { asPlainText, type AiFeature, type Language } from '@balcao/contracts';
import { asksForPerson, isSmallTalk, type BotAnswer, type Question } from '../../automation/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import type { SourceTrial } from '../../knowledge/index.ts';
import { asShown, briefing, readKnowledge, textsOf, type Circumstances } from '../briefing/index.ts';
import { unsourcedPrice } from '../prices/index.ts';
import { complete, type ChatLine, type Prompt } from '../prompts/index.ts';
import { actionToolsOf } from './actionTools.ts';
import { dialogueOf, type Dialogue } from './dialogue.ts';
import { endingIn, endingsFor, summaryIn, withoutMarkers } from './endings.ts';
import { isMadeUp } from './isMadeUp.ts';
import { voiceFor } from './speak.ts';
import { toAgents, toCustomers } from './wording.ts';

const LONGEST_QUOTE = 500;
const MOST_QUOTED = 3;

const toTryAgain = (price: string) =>
  `[Not from the customer: that answer was not sent, since the price ${price} is in no instruction, document or tool’s result. Look it up, or write the whole answer again without it. Do not mention this.]`;

/** A prompt's answer to a customer. It stores and does nothing: what is to be done is in the answer. */
export async function answerCustomer(
  prompt: Prompt,
  asked: Question,
  feature: AiFeature,
  { trial, ...ofStep }: Partial<Circumstances> & { trial?: SourceTrial } = {},
): Promise<BotAnswer> {
  const { actor, ticket, customer, language, signal } = asked;
  const handOver = { handOver: { queueId: prompt.queueId ?? undefined } };
  const dialogue = await dialogueOf(prompt, asked);
  const { question, earlier } = dialogue;
  // Whatever the admin has ticked, nobody is kept from a person.
  if (!prompt.handsOver && asksForPerson(question))
    return { replies: [{ text: toCustomers.handingOver[language] }], ending: handOver };

  const brief = await briefing(actor, prompt, { customer, protocol: ticket?.protocol, ...ofStep });
  const reading = await readKnowledge(actor, { audience: 'customers', question, earlier, trial, signal });
  const { tools, planned } = await actionToolsOf(actor, prompt, language);
  const endings = endingsFor(prompt, reading !== undefined);
  const rules = [brief.text, reading?.text, `Fit each answer in ${prompt.maxTokens} tokens.`, endings.text];
  const facts = () => [...brief.facts, ...textsOf(reading)];

  async function draft(...more: ChatLine[]) {
    const turn = await complete(prompt, {
      messages: [{ role: 'system', content: rules.filter(Boolean).join('\n') }, ...dialogue.lines, ...more],
      endings: endings.tools,
      lookups: [...brief.lookups, ...(reading ? [reading.lookup] : []), ...tools],
      maxTokens: prompt.maxTokens,
      feature,
      signal,
    });
    const [text, ending] = [withoutMarkers(turn.text), endingIn(turn, endings.tools)];
    const price = ending === 'unanswered' ? undefined : unsourcedPrice(text, facts());
    return { text, ending, price, summary: summaryIn(turn.call) };
  }

  const first = await draft();
  const { text, ending, price, summary } = first.price
    ? await draft(
        { role: 'assistant', content: first.text },
        { role: 'user', content: toTryAgain(first.price) },
      )
    : first;
  if (price) throw new AppError('ERR_AI_UNSOURCED_PRICE', { values: { price } });

  const actions = planned();
  const hasGrounds =
    !reading || reading.hasFound() || brief.hasLookedUp() || dialogue.hasPictures || actions.length > 0;
  const isInDoubt = !ending && !hasGrounds && !isSmallTalk(question);
  if (
    ending === 'unanswered' ||
    (isInDoubt &&
      (await isMadeUp(
        prompt,
        { facts: [brief.text, ...textsOf(reading)], question, draft: text },
        { feature, signal },
      )))
  )
    return {
      replies: [{ text: toCustomers.notFound[language] }],
      actions,
      note: noteOfUnanswered(dialogue, summary, language),
      unanswered: question,
      ending: handOver,
    };

  const words = text || toCustomers.handingOver[language];
  const sources = text && reading ? asShown(reading.passages) : undefined;
  return {
    replies: [{ text: asPlainText(words), fileId: await voiceFor(words, prompt, asked), sources }],
    actions,
    note: summary && `${toAgents.summary[language]}: ${summary}`,
    ending: ending || !text ? handOver : undefined,
  };
}

function noteOfUnanswered({ question, earlier }: Dialogue, summary: string, language: Language): string {
  const quote = (text: string) => `“${text.slice(0, LONGEST_QUOTE)}”`;
  const before = earlier.filter((text) => !isSmallTalk(text)).slice(-MOST_QUOTED);
  return [
    `${toAgents.notFound[language]}: ${quote(question || '…')}`,
    summary
      ? `${toAgents.summary[language]}: ${summary}`
      : before.length > 0 && `${toAgents.earlier[language]}: ${before.map(quote).join(', ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

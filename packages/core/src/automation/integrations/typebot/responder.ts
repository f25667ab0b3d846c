import { z } from 'zod';
import { raiseAlert } from '../../../accounts/alerts/index.ts';
import { readSettings } from '../../../accounts/settings/index.ts';
import { MINUTE, now } from '../../../infra/runtime/index.ts';
import type { Question, Responder } from '../../bots/index.ts';
import { choiceAskedIn, choiceMentionedIn, type BotAnswer } from '../../engine/index.ts';
import type { Integration } from '../Integration.ts';
import { integrationAsked } from '../integrationService.ts';
import { notUnderstood } from '../wording.ts';
import { typebotAt, type Step } from './client.ts';
import { valueOf } from './clientValues.ts';
import { Relay } from './relay.ts';

const MOST_STOPS = 10;

/** `idleSince` is when the last reply went out. */
const storedPlace = z.object({ sessionId: z.string(), choices: z.array(z.string()), idleSince: z.number() });
type Place = z.output<typeof storedPlace>;

const isSame = (one: string, other: string) => one.localeCompare(other, 'pt', { sensitivity: 'base' }) === 0;

export const typebotResponder: Responder = {
  isRepeatable: false,
  async answer(question) {
    const integration = await integrationAsked(question, 'typebot');
    const { typebotExpires, typebotRestartMessage } = integration;
    const written = question.heard.map(({ text }) => text.trim()).filter(Boolean);
    const wrote = (keyword: string) => keyword !== '' && written.some((text) => isSame(text, keyword));

    if (wrote(integration.typebotKeywordFinish)) return { replies: [], ending: { close: true } };
    if (wrote(integration.typebotKeywordRestart))
      return typebotRestartMessage
        ? { replies: [{ text: typebotRestartMessage }], session: null }
        : advance(question, integration);

    const place = storedPlace.safeParse(question.session).data;
    if (!place || (typebotExpires > 0 && now().getTime() - place.idleSince > typebotExpires * MINUTE))
      return advance(question, integration);
    if (written.length === 0) return { replies: [{ text: refusalOf(question, integration) }] };
    return advance(question, integration, { ...place, message: messageFrom(written, place) });
  },
};

const refusalOf = ({ language }: Question, { typebotUnknownMessage }: Integration) =>
  typebotUnknownMessage || notUnderstood[language];

const numbered = (titles: string[]) => titles.map((title, index) => ({ option: String(index + 1), title }));

/** A burst is one answer: the last choice in it, by name or else by number, or all its text. */
function messageFrom(written: string[], { choices }: Place): string {
  const menu = numbered(choices);
  const choiceIn = (text: string) =>
    choices.find((choice, index) => isSame(choice, text) || isSame(`${index + 1} - ${choice}`, text)) ??
    choices[Number(/^(\d+)[.)]?$/.exec(text)?.[1]) - 1] ??
    (choiceAskedIn(menu, text) ?? choiceMentionedIn(menu, text))?.title;
  return written.map(choiceIn).findLast(Boolean) ?? written.join('\n');
}

const isStopped = ({ input, clientSideActions }: Step) =>
  !input && clientSideActions.some(({ expectsDedicatedReply }) => expectsDedicatedReply);

/** The value that a step asks of its client, if we can tell it. Admins hear of each script that we cannot. */
async function valueAskedIn(
  { clientSideActions }: Step,
  { companyId, id, name }: Integration,
): Promise<string | undefined> {
  const script = clientSideActions.findLast(({ setVariable }) => setVariable)?.setVariable?.scriptToExecute;
  const value = script && valueOf(script, (await readSettings({ companyId })).timeZone);
  if ((script && value === undefined) || clientSideActions.some(({ scriptToExecute }) => scriptToExecute))
    await raiseAlert('scriptNotRun', { companyId, subjectId: id, values: { name } });
  return value;
}

/** Runs the flow up to its next question, from its start if there is no session to go on with. */
async function advance(
  question: Question,
  integration: Integration,
  from?: { sessionId: string; message: string },
): Promise<BotAnswer> {
  const typebot = typebotAt(integration, question.signal);
  const whenRefused = refusalOf(question, integration);
  const relay = new Relay(question, { typing: integration.typebotDelayMessage, whenRefused });
  const { number, name: pushName } = question.customer;

  const resumed = from && (await typebot.carryOn(from.sessionId, from.message));
  let step = resumed ?? (await typebot.start({ number, pushName }));
  for (let stops = 0; ; stops++) {
    await relay.take(step);
    const value = await valueAskedIn(step, integration);
    const goesOn = !relay.ending && isStopped(step) && stops < MOST_STOPS;
    const next = goesOn && (await typebot.carryOn(step.sessionId, value));
    if (!next) break;
    step = next;
  }

  const { replies, ending } = relay;
  if (ending || !step.input) return { replies, ending: ending ?? { handOver: {} } };

  const choices = (step.input.items ?? []).flatMap(({ content, title }) => content || title || []);
  if (choices.length > 0) relay.say({ text: '', menu: [numbered(choices)] });
  if (resumed && replies.length === 0) relay.say({ text: whenRefused });
  const idleSince = replies.reduce((time, { delay = 0 }) => time + delay, now().getTime());
  return { replies, session: { sessionId: step.sessionId, choices, idleSince } satisfies Place };
}

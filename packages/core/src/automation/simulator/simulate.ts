import type { Simulation } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { userService } from '../../accounts/users/index.ts';
import { authorize, type UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import { readRules } from '../bots/index.ts';
import { converse, initialState, isAtWork, type BotEvent, type FlowVersion } from '../engine/index.ts';
import { readDraft } from '../flows/index.ts';
import { newCustomer } from './pretendCustomer.ts';
import { showAction, TIME_LIMIT, type Conversation, type Scene } from './showAction.ts';

const MOST_EVENTS = 5000;
/** No published version has this id. */
const DRAFT = 0;

async function readDraftVersion(actor: UserActor, flowId: number): Promise<FlowVersion> {
  authorize(actor, 'automation.manage');
  return { id: DRAFT, flowId, ...(await readDraft(actor, flowId)) };
}

/** The real conversation, with no waits, and with its actions told rather than carried out. */
export async function simulate(
  actor: UserActor,
  { whatsappId, flowId, at, text, isFile, state: sealed }: Simulation,
) {
  if (!whatsappId && !flowId) throw new AppError('ERR_NO_WAPP_FOUND', { field: 'whatsappId', status: 400 });
  const draft = flowId ? await readDraftVersion(actor, flowId) : undefined;
  const subject = `${actor.companyId} ${whatsappId} ${flowId}`;
  const known = reopen(sealed, subject);
  const rules = await readRules(actor, whatsappId ?? null, known?.state ?? initialState('start'));
  if (!rules) throw new AppError('ERR_COMPANY_SUSPENDED', { status: 409 });
  if (at) rules.now = DateTime.fromISO(at, { zone: rules.timeZone }).toMillis();
  if (draft) Object.assign(rules, { flowStarts: [], flowVersions: [draft, ...rules.flowVersions] });

  const conversation = known ?? {
    subject,
    state: initialState('start', { queueId: rules.menu.length === 1 ? rules.menu[0] : null }),
    lines: [],
    customer: newCustomer(),
  };
  const { name: userName } = await userService.find(actor, actor.userId);
  const scene: Scene = {
    actor,
    userName,
    rules,
    conversation,
    draft,
    shown: [],
    signal: AbortSignal.timeout(TIME_LIMIT),
  };
  const wasAtWork = isAtWork(conversation.state);

  if (draft && !known) {
    if (text)
      conversation.state.latest.messageIds = [conversation.lines.push({ isCustomers: true, text }) - 1];
    await play(scene, { type: 'flowStarted', flowId: draft.flowId, wasClosed: false });
  } else if (text === undefined) await play(scene, skipWait(scene));
  else {
    const messageId = conversation.lines.push({ isCustomers: true, text }) - 1;
    await play(scene, { type: 'heard', messageId, ...(isFile ? { text: '', fileName: text } : { text }) });
  }

  const { state } = conversation;
  if (wasAtWork && !isAtWork(state) && state.stage !== 'closed') scene.shown.push({ kind: 'finished' });
  return {
    lines: scene.shown,
    hasTimeout: Boolean(state.flow?.until),
    state: seal(JSON.stringify(conversation)).toString('base64'),
  };
}

function skipWait({ conversation: { state }, rules, shown }: Scene): BotEvent {
  const { flow } = state;
  if (flow?.until && flow.said.length === 0)
    shown.push({ kind: 'waited', seconds: Math.round((flow.until - state.actedAt) / SECOND) });
  if (state.wakeAt !== null) state.wakeAt = rules.now;
  return { type: 'woke' };
}

/** A wait for the customer's burst to end, or a pause, is skipped. One for opening time or for an answer is not. */
function isSkipped({ conversation: { state }, rules }: Scene): boolean {
  if (state.wakeAt === null) return false;
  if (state.flow) return state.flow.waitsFor !== 'answer' || state.flow.said.length > 0;
  return state.script !== null || state.wakeAt <= rules.now + rules.quietTime;
}

async function play(scene: Scene, first: BotEvent): Promise<void> {
  const events = [first];
  for (const event of events) {
    const { state, actions } = converse(scene.conversation.state, event, scene.rules);
    scene.conversation.state = state;
    for (const action of actions)
      events.push(...[await showAction(scene, action)].filter((next) => next !== undefined));
    if (event === events.at(-1) && isSkipped(scene)) events.push(skipWait(scene));
    if (events.length > MOST_EVENTS) break;
  }
}

/** After the bot has closed the ticket, or with a state that is of another connection or flow, a new customer writes. */
function reopen(sealed: string | undefined, subject: string): Conversation | undefined {
  try {
    const conversation = JSON.parse(unseal(Buffer.from(sealed ?? '', 'base64')).toString()) as Conversation;
    return conversation.subject === subject && conversation.state.stage !== 'closed'
      ? conversation
      : undefined;
  } catch {
    return undefined;
  }
}

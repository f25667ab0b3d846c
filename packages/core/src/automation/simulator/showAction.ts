import type { AutomaticAction, SimulatedLine } from '@balcao/contracts';
import { Queue } from '../../accounts/queues/index.ts';
import { asCustomer } from '../../contacts/records/index.ts';
import { fillVariables, writeMenu } from '../../inbox/messages/index.ts';
import type { Actor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { SECOND } from '../../infra/runtime/index.ts';
import { filledAction } from '../actions/index.ts';
import { answerOf, failedWith, isInPlan, lookUp, type Line, type Surroundings } from '../bots/index.ts';
import {
  onlyListens,
  type BotAction,
  type BotAnswer,
  type BotEvent,
  type BotState,
  type FlowVersion,
  type Rules,
} from '../engine/index.ts';
import { readLiveVersion } from '../flows/index.ts';
import { applyAction, contactOf, contactRowOf, setField, type PretendCustomer } from './pretendCustomer.ts';

export const TIME_LIMIT = 25 * SECOND;

/** It travels sealed with each answer, so the server keeps nothing. A line's place is its message id. */
export interface Conversation {
  subject: string;
  state: BotState;
  lines: Line[];
  customer: PretendCustomer;
}

/** One call of the simulator. */
export interface Scene {
  actor: Actor;
  /** The customer's, until a flow asks for it. */
  userName: string;
  rules: Rules;
  conversation: Conversation;
  draft?: FlowVersion;
  shown: SimulatedLine[];
  signal: AbortSignal;
}

async function customerOf({ actor, userName, conversation: { customer } }: Scene, variables = {}) {
  const known = await asCustomer(contactOf(actor, { ...customer, name: customer.name || userName }));
  return { ...known, fields: { ...known.fields, ...variables } };
}

async function fillerOf(scene: Scene, variables?: Record<string, string>) {
  const { now, timeZone } = scene.rules;
  const sources = {
    customer: await customerOf(scene, variables),
    protocol: '0',
    instant: new Date(now),
    timeZone,
  };
  return (text: string) => fillVariables(text, sources, 'bot');
}

function surroundingsOf(scene: Scene): Surroundings {
  const { actor, rules, draft, shown } = scene;
  const { customer } = scene.conversation;
  return {
    actor,
    rules,
    readContact: () => Promise.resolve(contactOf(actor, customer)),
    contactRow: () => contactRowOf(actor, customer),
    openFlow: (flowId) =>
      flowId === draft?.flowId ? Promise.resolve(draft) : readLiveVersion(actor, flowId),
    async act(about) {
      const given = filledAction(about, await fillerOf(scene, about.variables));
      if (!given) return 'done';
      await applyAction(actor, customer, given);
      shown.push(given.action === 'ticket.resolve' ? { kind: 'closed' } : { kind: 'acted', ...given });
      return given.action === 'ticket.resolve' ? 'closed' : 'done';
    },
  };
}

async function ask(scene: Scene, { responder, messageIds }: BotAction & { type: 'ask' }): Promise<BotAnswer> {
  const { actor, rules, signal } = scene;
  const { lines, state } = scene.conversation;
  // A flow would answer a real number through the sending API.
  if (onlyListens(responder)) {
    scene.shown.push({ kind: 'forwarded' });
    return { replies: [] };
  }
  if (!(await isInPlan(actor, responder))) return failedWith(new AppError('ERR_PLAN_LACKS_FEATURE'));
  return answerOf(responder, {
    actor,
    customer: await customerOf(scene),
    language: rules.language,
    heard: lines.filter((_line, id) => messageIds.includes(id)),
    history: (limit) =>
      Promise.resolve(limit > 0 ? lines.filter((_line, id) => !messageIds.includes(id)).slice(-limit) : []),
    session: state.session,
    signal,
  }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
    return failedWith(new AppError('ERR_BOT_TOO_SLOW', { values: { seconds: TIME_LIMIT / SECOND } }));
  });
}

async function lineFor(scene: Scene, action: BotAction): Promise<SimulatedLine | undefined> {
  const { actor, conversation } = scene;
  const { companyId } = actor;
  switch (action.type) {
    case 'say':
    case 'notify': {
      const { fileId, variables, sources } = action.type === 'say' ? action : {};
      const fill = await fillerOf(scene, variables);
      const text = fill(writeMenu(action.text, action.menu));
      const file = fileId ? await StoredFile.findOne({ where: { companyId, id: fileId } }) : null;
      conversation.lines.push({ isCustomers: false, text });
      return {
        kind: 'said',
        text,
        fileName: file?.name,
        sources,
        choices: variables && action.menu?.[0]?.map(({ title }) => fill(title)),
      };
    }
    case 'route': {
      if (!action.queueId) return undefined;
      const queue = await Queue.findOne({ where: { companyId, id: action.queueId } });
      return queue
        ? { kind: 'queued', queue: queue.name }
        : { kind: 'failed', failure: { code: 'ERR_NO_QUEUE_FOUND' } };
    }
    case 'save':
      await setField(actor, conversation.customer, action.key, action.value);
      return { kind: 'saved', label: action.label, value: action.text };
    case 'step':
      return { ...action, kind: 'step' };
    case 'note':
      return { kind: 'noted', text: action.text };
    case 'explain':
      return { kind: 'failed', failure: action.failure };
    case 'close':
      return { kind: 'closed' };
    default:
      return undefined;
  }
}

/** Tells of an action in place of carrying it out, and gives the event that answers it, if one does. */
export async function showAction(scene: Scene, action: BotAction): Promise<BotEvent | undefined> {
  if (action.type === 'ask') return { type: 'answered', turn: action.turn, answer: await ask(scene, action) };
  if (action.type === 'lookUp')
    return { type: 'found', found: await lookUp(surroundingsOf(scene), action.about) };
  for (const { label, ...planned } of action.type === 'act' ? action.actions : []) {
    await applyAction(scene.actor, scene.conversation.customer, planned as AutomaticAction);
    scene.shown.push({ kind: 'planned', label });
  }
  const line = await lineFor(scene, action);
  if (line) scene.shown.push(line);
  return undefined;
}

import type { SimulatedLine, Simulation } from '@balcao/contracts';
import { DateTime } from 'luxon';
import { Queue } from '../../accounts/queues/index.ts';
import { readSettings } from '../../accounts/settings/index.ts';
import { userService } from '../../accounts/users/index.ts';
import { fillVariables, writeMenu } from '../../inbox/messages/index.ts';
import type { UserActor } from '../../infra/access/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { StoredFile } from '../../infra/files/index.ts';
import { now, SECOND } from '../../infra/runtime/index.ts';
import { seal, unseal } from '../../infra/secrets/index.ts';
import {
  converse,
  initialState,
  isAtWork,
  onlyListens,
  type BotAction,
  type BotEvent,
  type BotState,
  type Rules,
} from '../engine/index.ts';
import { readRules } from './readRules.ts';
import { answerOf, failedWith, type Line } from './responders.ts';

/** It travels sealed with each answer, so the server keeps nothing. A line's place is its message id. */
interface Rehearsal {
  connectionId: number;
  state: BotState;
  lines: Line[];
}

const TIME_LIMIT = 25 * SECOND;
/** A made-up number that no WhatsApp account has. */
const NUMBER = '5500000000000';

/** The real conversation, with no waits, and with its actions told rather than carried out. */
export async function simulate(actor: UserActor, { whatsappId, at, text, state: sealed }: Simulation) {
  const known = reopen(sealed, whatsappId);
  const found = await readRules(actor, whatsappId, known?.state.queueId ?? null);
  if (!found) throw new AppError('ERR_COMPANY_SUSPENDED', { status: 409 });
  const { timeZone } = await readSettings(actor);
  const instant = at ? DateTime.fromISO(at, { zone: timeZone }).toJSDate() : now();
  const rules: Rules = { ...found, now: instant.getTime() };
  const customer = { name: (await userService.find(actor, actor.userId)).name, number: NUMBER };
  const onlyQueueId = rules.menu.length === 1 ? rules.menu[0] : null;
  const rehearsal = known ?? {
    connectionId: whatsappId,
    state: initialState('start', { queueId: onlyQueueId }),
    lines: [],
  };
  const { lines } = rehearsal;
  const wasAtWork = isAtWork(rehearsal.state);
  const shown: SimulatedLine[] = [];
  const signal = AbortSignal.timeout(TIME_LIMIT);

  async function show(action: BotAction): Promise<BotEvent | undefined> {
    if (action.type === 'say' || action.type === 'notify') {
      const said = fillVariables(
        writeMenu(action.text, action.menu),
        { customer, protocol: '0', instant, timeZone },
        'bot',
      );
      const file = 'fileId' in action ? await StoredFile.findByPk(action.fileId) : null;
      lines.push({ isCustomers: false, text: said });
      shown.push({ kind: 'said', text: said, fileName: file?.name });
    }
    if (action.type === 'route' && action.queueId) {
      const queue = await Queue.findOne({ where: { companyId: actor.companyId, id: action.queueId } });
      shown.push(
        queue
          ? { kind: 'queued', queue: queue.name }
          : { kind: 'failed', failure: { code: 'ERR_NO_QUEUE_FOUND' } },
      );
    }
    if (action.type === 'explain') shown.push({ kind: 'failed', failure: action.failure });
    if (action.type === 'close') shown.push({ kind: 'closed' });
    return action.type === 'ask'
      ? { type: 'answered', turn: action.turn, answer: await ask(action) }
      : undefined;
  }

  async function ask({ responder, messageIds }: BotAction & { type: 'ask' }) {
    // A flow would answer a real number through the sending API.
    if (onlyListens(responder)) {
      shown.push({ kind: 'forwarded' });
      return { replies: [] };
    }
    return answerOf(responder, {
      actor,
      customer,
      language: rules.language,
      heard: lines.filter((_line, id) => messageIds.includes(id)),
      history: (limit) =>
        Promise.resolve(limit > 0 ? lines.filter((_line, id) => !messageIds.includes(id)).slice(-limit) : []),
      session: rehearsal.state.session,
      signal,
    }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      return failedWith(new AppError('ERR_BOT_TOO_SLOW', { values: { seconds: TIME_LIMIT / SECOND } }));
    });
  }

  const events: BotEvent[] = [
    { type: 'heard', messageId: lines.push({ isCustomers: true, text }) - 1, text },
  ];
  for (const event of events) {
    const { state, actions } = converse(rehearsal.state, event, rules);
    rehearsal.state = state;
    for (const action of actions) events.push(...[await show(action)].filter((next) => next !== undefined));
    // A wait for the customer or a pause in a flow is skipped; one for opening time is not.
    const isShortWait =
      state.wakeAt !== null && (state.script !== null || state.wakeAt <= rules.now + rules.quietTime);
    if (isShortWait && event === events.at(-1)) {
      state.wakeAt = rules.now;
      events.push({ type: 'woke' });
    }
    if (events.length > 200) break;
  }

  if (wasAtWork && !isAtWork(rehearsal.state) && rehearsal.state.stage !== 'closed')
    shown.push({ kind: 'finished' });
  return { lines: shown, state: seal(JSON.stringify(rehearsal)).toString('base64') };
}

/** After the bot has closed the ticket, or with a state that is not this connection's, a new customer writes. */
function reopen(sealed: string | undefined, connectionId: number): Rehearsal | undefined {
  try {
    const rehearsal = JSON.parse(unseal(Buffer.from(sealed ?? '', 'base64')).toString()) as Rehearsal;
    return rehearsal.connectionId === connectionId && rehearsal.state.stage !== 'closed'
      ? rehearsal
      : undefined;
  } catch {
    return undefined;
  }
}

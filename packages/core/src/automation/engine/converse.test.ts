import { defaultSchedules } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { choiceIn } from './choices.ts';
import { converse, initialState, isAtWork, isScore, MOST_REPLIES, responderKinds } from './index.ts';

const START = Date.parse('2027-01-05T17:00-03:00');
const opening = {
  notice: 'Fechado',
  hours: { week: defaultSchedules, holidays: [], timeZone: 'America/Sao_Paulo' },
};
const tree = [
  { id: 1, parentId: null, option: '1', title: 'Motos', message: 'Qual?' },
  { id: 2, parentId: null, option: '2', title: 'Peças', message: '' },
  { id: 3, parentId: 1, option: '1', title: 'Usadas', message: 'Seu nome?' },
  { id: 4, parentId: 3, option: '1', title: 'Fim', message: 'Obrigado' },
];

const queueId = fc.integer({ min: 1, max: 3 });
const maybe = (arbitrary, nil) => fc.option(arbitrary, { nil, freq: 2 });
const responder = maybe(
  fc.record({ kind: fc.constantFrom(...responderKinds), id: fc.constant(1), queueId: fc.option(queueId) }),
  null,
);
const queue = (id) =>
  fc.record({
    id: fc.constant(id),
    name: fc.constant(`Fila ${id}`),
    greeting: fc.constantFrom('', 'Bem-vindo'),
    options: fc.constantFrom([], tree),
    responder,
    autoStart: fc.boolean(),
    assigns: fc.boolean(),
    opening: fc.constantFrom(undefined, opening),
  });
const anyRules = fc.record({
  language: fc.constant('pt'),
  quietTime: fc.constant(2000),
  opening: fc.constantFrom(undefined, undefined, opening),
  greeting: fc.constantFrom('', 'Olá'),
  menu: fc.subarray([1, 2, 3]),
  queues: fc.tuple(queue(1), queue(2), queue(3)),
  mostMenus: fc.nat(3),
  menuPause: fc.constantFrom(0, 60_000),
  responder,
  fallbackQueueId: fc.option(queueId),
  queuesTheUndecided: fc.boolean(),
  completion: fc.constant('Até logo'),
  ratingRequest: fc.constantFrom(undefined, ''),
  greetsOnAccept: fc.boolean(),
  tellsOfTransfers: fc.boolean(),
  answersCalls: fc.boolean(),
  flowStarts: fc.constant([]),
});
const text = fc.oneof(
  fc.constantFrom('1', '2', '3', '0', '#', 'oi', 'motos', 'tem peças aí', ''),
  fc.string(),
);
const answer = fc.record({
  replies: fc.array(fc.record({ text: fc.constant('Resposta'), delay: fc.constantFrom(0, 1000) }), {
    maxLength: 3,
  }),
  ending: maybe(
    fc.constantFrom(
      { close: true },
      { handOver: { queueId: 2 } },
      { handOver: { userId: 7 } },
      { failure: { code: 'X' } },
    ),
  ),
});
const step = fc.oneof(
  { arbitrary: fc.record({ write: text }), weight: 6 },
  { arbitrary: fc.record({ pass: fc.constantFrom(500, 3000, 3_600_000, 50_000_000) }), weight: 4 },
  { arbitrary: fc.record({ answer }), weight: 3 },
  fc.record({ event: fc.constantFrom({ type: 'hoursChanged' }, { type: 'stalled', queueId: 1 }) }),
  fc.record({ person: fc.constantFrom('accepts', 'transfers', 'speaks', 'closes'), queueId }),
);

/** Plays the world around one ticket, as `bots` does. */
function world(settings) {
  const played = { now: START, log: [], questions: [], messageId: 0 };
  played.state = initialState('start', { queueId: settings.menu.length === 1 ? settings.menu[0] : null });
  const isOver = () => ['closed', 'survey'].includes(played.state.stage);

  function tell(event, facts = {}) {
    const before = { ...played.state, ...facts };
    const copy = structuredClone(before);
    const { state, actions } = converse(before, event, { ...settings, now: played.now });
    expect(before).toEqual(copy);
    played.state = JSON.parse(JSON.stringify(state));
    played.log.push({ event, before, actions });
    played.questions.push(...actions.filter(({ type }) => type === 'ask'));
  }
  function pass(milliseconds) {
    const until = played.now + milliseconds;
    for (let wakes = 0; played.state.wakeAt !== null && played.state.wakeAt <= until; wakes++) {
      expect(wakes).toBeLessThan(50);
      played.now = Math.max(played.now, played.state.wakeAt);
      tell({ type: 'woke' });
    }
    played.now = until;
  }
  function play(next) {
    if ('pass' in next) pass(next.pass);
    else if ('answer' in next)
      tell({ type: 'answered', turn: played.questions.shift()?.turn ?? 0, answer: next.answer });
    else if (isOver() && !isScore(played.state, next.write ?? '', played.now)) return;
    else if ('event' in next) tell(next.event);
    else if ('write' in next) tell({ type: 'heard', messageId: ++played.messageId, text: next.write });
    else if (next.person === 'accepts')
      tell({ type: 'moved', how: 'accepted', agent: 'Rui' }, { hasAgent: true });
    else if (next.person === 'speaks') tell({ type: 'personSpoke' });
    else if (next.person === 'closes')
      tell({ type: 'closed', by: 'person', wasAttended: played.state.hasAgent });
    else
      tell({ type: 'moved', how: 'transferred', queue: 'Fila' }, { hasAgent: false, queueId: next.queueId });
  }
  const done = (type) =>
    played.log.flatMap(({ actions }) => actions).filter((action) => action.type === type);
  return Object.assign(played, { play, done });
}

const always = (check) => {
  const holds = fc.property(anyRules, fc.array(step, { maxLength: 30, size: 'max' }), (settings, steps) => {
    const played = world(settings);
    for (const next of steps) played.play(next);
    check(played);
  });
  return fc.assert(holds, { seed: 1, numRuns: 300 });
};

it('never speaks, asks or moves once an agent has the ticket', () =>
  always(({ log }) => {
    const done = log.filter(({ before }) => before.hasAgent).flatMap(({ actions }) => actions);
    expect(done.filter(({ type }) => type !== 'notify' && type !== 'rate')).toEqual([]);
  }));

it('falls silent when the customer does, with no question left open', () =>
  always((played) => {
    for (let round = 0; round < 3; round++) {
      played.play({ pass: 4 * 86_400_000 });
      while (played.questions.length > 0) played.play({ answer: { replies: [] } });
    }
    expect(played.state).toMatchObject({ wakeAt: null, isAsking: false, script: null });
    expect(played.state.stage === 'responder' ? played.state.unasked : []).toEqual([]);
  }));

it('hides no message: it closes a ticket only when its responder has seen all of them, and asks of each once', () =>
  always(({ log }) => {
    const asked = [];
    let last;
    for (const { event, actions } of log) {
      if (event.type === 'heard') last = event.messageId;
      if (event.type === 'moved' || actions.some(({ type }) => type === 'route')) last = undefined;
      asked.push(...actions.flatMap(({ messageIds = [] }) => messageIds));
      const closes = actions.some(({ type }) => type === 'close');
      expect(closes && last !== undefined && !asked.includes(last)).toBe(false);
    }
    expect(new Set(asked).size).toBe(asked.length);
  }));

it('stops answering another bot that answers everything', async () => {
  const stops = fc.property(anyRules, fc.array(text, { minLength: 1, maxLength: 4 }), (settings, texts) => {
    const played = world({ ...settings, opening: undefined });
    for (let round = 0; round < 2 * MOST_REPLIES; round++) {
      played.play({ write: texts[round % texts.length] });
      played.play({ pass: 3000 });
      played.play({ answer: { replies: [{ text: 'Resposta' }] } });
    }
    expect(played.done('say').length).toBeLessThan(MOST_REPLIES + 5);
  });
  await fc.assert(stops, { seed: 1, numRuns: 25 });
});

it('gives a burst one menu, and a closed period one notice', async () => {
  const once = fc.property(anyRules, fc.integer({ min: 1, max: 8 }), (settings, count) => {
    const played = world({ ...settings, menu: [1, 2], responder: null, opening });
    const burst = () => {
      for (let sent = 0; sent < count; sent++) [{ write: 'oi' }, { pass: 500 }].forEach(played.play);
      played.play({ pass: 2 * 3_600_000 });
    };
    burst();
    expect([played.done('say').length, played.done('notify').length]).toEqual([1, 0]);
    burst();
    burst();
    expect([played.done('say').length, played.done('notify').length]).toEqual([1, 1]);
    expect(isAtWork(played.state)).toBe(true);
  });
  await fc.assert(once, { seed: 1, numRuns: 50 });
});

it.each(['2', '2.', ' 2 ', '2)', '*2*', '02', '2️⃣', 'opção 2', 'PEÇAS', 'pecas!', '2 - Peças'])(
  'takes %j as a choice',
  (given) => expect(choiceIn(tree.slice(0, 2), given)?.title).toBe('Peças'),
);

it.each(['', '3', '12', '2 peças por favor', '1,2', '👍'])('takes %j as no choice', (given) =>
  expect(choiceIn(tree.slice(0, 2), given)).toBeUndefined(),
);

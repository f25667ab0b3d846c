import { exitsOf, FLOW_LIMITS, flowGraph } from '@balcao/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { converse, initialState, isAtWork, MOST_REPLIES } from './index.ts';

const FLOW_IDS = [1, 2, 3];
const seconds = fc.constantFrom(3, 3600);
const asking = {
  text: fc.constant('Qual?'),
  timeoutSeconds: fc.option(seconds),
  saveTo: fc.constantFrom(null, { kind: 'field', key: 'email' }, { kind: 'variable', key: 'x' }),
};
const ofType = (type, more = {}) => fc.record({ type: fc.constant(type), ...more });
const anyStep = fc.oneof(
  ofType('message', { text: fc.constant('Oi') }),
  ofType('choice', {
    ...asking,
    choices: fc.constant([
      { id: 'a', title: 'Sim' },
      { id: 'b', title: 'Não' },
    ]),
  }),
  ofType('question', { ...asking, expects: fc.constantFrom('text', 'email', 'number', 'file') }),
  ofType('condition', { filter: fc.constant({ all: [] }) }),
  ofType('hours'),
  ofType('wait', { seconds }),
  ofType('waitForReply', { seconds }),
  ofType('split', {
    branches: fc.constant([
      { id: 'a', weight: 1 },
      { id: 'b', weight: 3 },
    ]),
  }),
  ofType('request', { method: fc.constant('GET'), url: fc.constant('') }),
  ofType('flow', { flowId: fc.constantFrom(...FLOW_IDS) }),
  ofType('action', { action: fc.constantFrom('ticket.tag', 'ticket.resolve'), input: fc.constant({}) }),
  ofType('handOver'),
);

/** Joined at random, and so mostly with circles that publishing would refuse. */
const anyGraph = fc
  .array(fc.tuple(anyStep, fc.array(fc.nat(), { minLength: 4, maxLength: 4 })), {
    minLength: 1,
    maxLength: 8,
  })
  .map((drawn) => {
    const graph = flowGraph.parse({
      firstStepId: 's0',
      steps: drawn.map(([step], place) => ({ ...step, id: `s${place}` })),
    });
    for (const [place, step] of graph.steps.entries())
      for (const [index, exit] of exitsOf(step).entries())
        step.next[exit] = `s${drawn[place][1][index] % (drawn.length + 1)}`;
    return graph;
  });

const anyMove = fc.oneof(
  fc.record({ write: fc.constantFrom('1', '2', 'oi', 'a@b.com', 'hein', '') }),
  fc.record({ pass: fc.constantFrom(500, 5000, 4_000_000) }),
);

/** Plays the world around one ticket, answering at random whatever a flow asks of it. */
function world(graphs, draws) {
  const played = { now: 1e12, said: 0, actions: [], state: initialState('start', { queueId: 1 }) };
  const rules = {
    language: 'pt',
    timeZone: 'UTC',
    quietTime: 2000,
    menu: [1],
    queues: [],
    fallbackQueueId: 1,
    flowStarts: [{ kind: 'connection', flowId: 1 }],
    flowVersions: graphs.map((graph, place) => ({ id: place + 1, flowId: place + 1, graph })),
  };
  let drawn = 0;
  function answerTo(action) {
    const draw = draws[drawn++ % draws.length];
    const failure = { code: 'ERR_INTERNAL' };
    if (action.type === 'ask')
      return { type: 'answered', turn: action.turn, answer: draw < 3 ? { ending: { failure } } : {} };
    const { kind, flowId, action: name } = action.about;
    const field = { key: 'email', label: 'E-mail', type: 'text', choices: [] };
    const found = {
      kind,
      versionId: flowId,
      field,
      known: draw < 3 ? 'Sim' : undefined,
      holds: draw < 5,
      draw: draw / 10,
      outcome: name === 'ticket.resolve' ? 'closed' : draw < 3 ? 'pending' : 'done',
    };
    return { type: 'found', found: draw === 0 ? { kind: 'failure', failure } : found };
  }
  function tell(first) {
    const events = [first];
    for (const event of events) {
      const { state, actions } = converse(played.state, event, { ...rules, now: played.now });
      played.state = state;
      played.actions.push(...actions);
      events.push(...actions.filter(({ type }) => type === 'ask' || type === 'lookUp').map(answerTo));
      if (events.length > 5000) throw new Error('It never stopped');
    }
  }
  function play({ write, pass }) {
    if (write !== undefined) return tell({ type: 'heard', messageId: ++played.said, text: write });
    const until = played.now + pass;
    for (let wakes = 0; played.state.wakeAt !== null && played.state.wakeAt <= until; wakes++) {
      if (wakes > 2000) throw new Error('It never slept');
      played.now = played.state.wakeAt;
      tell({ type: 'woke' });
    }
    played.now = until;
  }
  return Object.assign(played, { play });
}

function always(check) {
  const given = [
    fc.tuple(...FLOW_IDS.map(() => anyGraph)),
    fc.array(fc.nat(9), { minLength: 1 }),
    fc.array(anyMove, { maxLength: 12 }),
  ];
  const holds = fc.property(...given, (graphs, draws, moves) => {
    const played = world(graphs, draws);
    for (const move of [{ write: 'oi' }, ...moves]) played.play(move);
    check(played);
  });
  return fc.assert(holds, { seed: 1, numRuns: 300 });
}

it('ends, waits for the customer or hands over, whatever the flow', async () => {
  const endings = new Set();
  await always((played) => {
    played.play({ pass: 1e10 });
    const { stage, flow, wakeAt } = played.state;
    endings.add(flow?.waitsFor ?? stage);
    expect(wakeAt).toBeNull();
    expect(flow?.stack.length ?? 0).toBeLessThanOrEqual(FLOW_LIMITS.depth);
  });
  expect([...endings].toSorted()).toEqual(['answer', 'closed', 'people']);
});

it('gives a person to whoever asks for one, at any step', () =>
  always((played) => {
    played.play({ write: 'atendente' });
    expect(isAtWork(played.state)).toBe(false);
  }));

it('stops answering another bot that answers everything', () =>
  always((played) => {
    for (let round = 0; round < 2 * MOST_REPLIES && isAtWork(played.state); round++)
      [{ write: ['1', 'a@b.com'][round % 2] }, { pass: 100_000 }].forEach(played.play);
    expect(played.actions.filter(({ type }) => type === 'say').length).toBeLessThanOrEqual(MOST_REPLIES + 1);
  }));

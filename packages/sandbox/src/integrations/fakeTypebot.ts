import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { samples } from '../demo/samples.ts';
import { fakeService } from './service.ts';
import { bookingFlow, presets, type Block } from './typebotFlows.ts';

interface Session {
  /** What is left of the flow. */
  blocks: Block[];
  variables: Record<string, string>;
  question?: Extract<Block, { ask: string }>;
  /** The variable whose value the client owes. */
  awaited?: string;
}

const errorOf = (_status: number, message: string) => ({ message });
const starting = z.object({ prefilledVariables: z.record(z.string(), z.string()).default({}) });
const answering = z.object({ message: z.string().default('') });

const bubble = (type: string, content: object) => ({ id: randomUUID(), type, content });
const richBubble = (richText: object[]) => bubble('text', { type: 'richText', richText });
const textBubble = (text: string) => richBubble([{ type: 'p', children: [{ text }] }]);

const inputOf = ({ question }: Session) =>
  question && {
    type: question.choices ? 'choice input' : 'text input',
    items: question.choices?.map((content) => ({ content })),
  };

/** A variable in a script becomes an argument, named by its id. */
function scriptOf(block: Extract<Block, { set: string }>, { variables }: Session) {
  const { script, isCode = false } = 'preset' in block ? { script: presets[block.preset] } : block;
  const args: { id: string; value?: string }[] = [];
  const content = script.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    args.push({ id: `v${args.length}cl9k2x`, value: variables[name] });
    return `v${args.length - 1}cl9k2x`;
  });
  return { content, args, isCode };
}

/** Runs a flow until it must wait for its client. */
function run(session: Session) {
  const messages: ReturnType<typeof bubble>[] = [];
  const clientSideActions: object[] = [];
  const fill = (text: string) =>
    text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => session.variables[name] ?? '');
  session.question = session.awaited = undefined;
  for (let block; !session.question && !session.awaited && (block = session.blocks.shift());) {
    if ('text' in block) messages.push(textBubble(fill(block.text)));
    else if ('richText' in block) messages.push(richBubble(block.richText));
    else if ('media' in block) messages.push(bubble(block.media, { url: block.url }));
    else if ('ask' in block) session.question = block;
    else if ('run' in block)
      clientSideActions.push({ type: 'scriptToExecute', scriptToExecute: { content: block.run, args: [] } });
    else if ('set' in block) {
      session.awaited = block.set;
      const setVariable = { scriptToExecute: scriptOf(block, session) };
      clientSideActions.push({ type: 'setVariable', setVariable, expectsDedicatedReply: true });
    } else {
      const place = { lastBubbleBlockId: messages.at(-1)?.id, expectsDedicatedReply: block.stops };
      clientSideActions.push({ type: 'wait', wait: { secondsToWaitFor: block.wait }, ...place });
      if (block.stops) break;
    }
  }
  return { messages, clientSideActions, input: inputOf(session) };
}

/** Typebot's chat API. As there, a finished session is forgotten. */
export function fakeTypebot(url: string) {
  const typebot = fakeService(url, errorOf);
  const flows = new Map([['revisao', bookingFlow(url)]]);
  const sessions = new Map<string, Session>();

  function advance(id: string, session: Session) {
    const step = run(session);
    if (step.input || session.awaited || session.blocks.length > 0) sessions.set(id, session);
    else sessions.delete(id);
    return step;
  }

  typebot.routes
    .get('/files/moto.jpg', async (_request, response) => {
      response.type('jpg').send(await samples.blueMotorcycle.make());
    })
    .post('/api/v1/typebots/:slug/startChat', ({ params, body }, response) => {
      const flow = flows.get(params.slug);
      if (!flow) return void response.status(404).json(errorOf(404, 'Typebot not found'));
      const sessionId = randomUUID();
      const variables = starting.parse(body).prefilledVariables;
      response.json({ sessionId, ...advance(sessionId, { blocks: [...flow], variables }) });
    })
    .post('/api/v1/sessions/:id/continueChat', ({ params, body }, response) => {
      const session = sessions.get(params.id);
      if (!session) return void response.status(404).json(errorOf(404, 'Session not found.'));
      const { message } = answering.parse(body);
      const { question } = session;
      if (question && (!message || question.choices?.includes(message) === false)) {
        const messages = [textBubble('Invalid message. Please, try again.')];
        return void response.json({ messages, input: inputOf(session) });
      }
      const variable = question?.ask ?? session.awaited;
      if (variable) session.variables[variable] = message;
      response.json(advance(params.id, session));
    });
  return Object.assign(typebot, { flows, sessions });
}

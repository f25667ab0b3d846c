import express, { type Response as Answer } from 'express';
import { z } from 'zod';
import { cannedReply, type ModelReply } from './cannedReply.ts';
import { cannedVector } from './cannedVector.ts';

const part = z.union([
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({
    type: z.literal('image_url'),
    image_url: z.object({ url: z.string().regex(/^data:image\/(jpeg|png|webp|gif);base64,./) }),
  }),
]);

const line = z
  .object({
    role: z.enum(['system', 'user', 'assistant', 'tool']),
    content: z.union([z.string(), z.null(), z.array(part)]),
    tool_calls: z.array(z.object({ id: z.string() })).optional(),
    tool_call_id: z.string().optional(),
  })
  .transform(({ content, ...rest }): typeof rest & { content: string; pictures?: string[] } =>
    Array.isArray(content)
      ? {
          ...rest,
          content: content.flatMap((one) => (one.type === 'text' ? one.text : [])).join('\n'),
          pictures: content.flatMap((one) => (one.type === 'text' ? [] : one.image_url.url)),
        }
      : { ...rest, content: content ?? '' },
  );

/** As OpenAI demands: a tool's answer for each call, and no other. */
const answersEveryCall = (lines: z.output<typeof line>[]) =>
  lines.flatMap(({ tool_calls: calls = [] }) => calls.map(({ id }) => id)).join() ===
  lines.flatMap(({ role, tool_call_id: id }) => (role === 'tool' ? [id] : [])).join();

const chat = z.looseObject({
  model: z.string().min(1),
  messages: z.array(line).min(1).refine(answersEveryCall),
  tools: z.array(z.object({ function: z.looseObject({ name: z.string() }) })).optional(),
});
export type Chat = z.output<typeof chat>;

const embedded = z.string().min(1);
const embedding = z.object({
  model: z.string().min(1),
  input: z.union([embedded.transform((text) => [text]), z.array(embedded).min(1).max(2048)]),
  encoding_format: z.enum(['float', 'base64']).default('float'),
});

export interface OpenAiControls {
  fault?: keyof typeof faults;
  /** In place of the canned answers. It may take as long as it likes. */
  answer?: (chat: Chat) => ModelReply | Promise<ModelReply>;
  transcript?: string;
  /** Those that OpenAI has not retired, unless a test stands in for another server. */
  transcriptionModels: string[];
  /** Empty, it is a server that has no embeddings. */
  embeddingModels: string[];
  /** In place of the canned vectors. */
  embed?: (text: string) => number[];
  /** The latest requests for embeddings, refused or not. */
  embeddings: z.output<typeof embedding>[];
  /** How many chats were refused for what the model does not take. */
  complaints: number;
  /** The latest requests that were accepted. */
  chats: Chat[];
  audios: { name: string; size: number; model: unknown }[];
}

const MOST_KEPT = 200;

const tokensOf = (text: string) => Math.ceil(text.length / 4);

const refuse = (response: Answer, status: number, code: string | null, message: string, param?: string) =>
  void response
    .status(status)
    .json({ error: { message, type: 'invalid_request_error', param: param ?? null, code } });

const faults = {
  down: (response: Answer) => void response.destroy(),
  silent: () => {},
  broken: (response: Answer) => refuse(response, 500, null, 'The server had an error'),
  rateLimited: (response: Answer) =>
    refuse(response.set('retry-after', '0'), 429, 'rate_limit_exceeded', 'Rate limit reached'),
  noCredit: (response: Answer) =>
    refuse(response, 429, 'insufficient_quota', 'You exceeded your current quota'),
  nonsense: (response: Answer) => void response.type('html').send('<h1>Welcome</h1>'),
};

/**
 * The model's name chooses its habits: `reasoning` has those of OpenAI's recent ones, `always-reasoning` of those
 * that cannot stop to call a tool, and `no-tools` of a small local one, which sees no pictures either.
 */
function complaintAbout({
  model,
  tools,
  messages,
  ...options
}: Chat): [param: string | undefined, message: string] | undefined {
  if (model === 'no-tools' && tools) return [undefined, `${model} does not support tools`];
  if (model === 'no-tools' && messages.some(({ pictures }) => pictures))
    return ['messages', 'Invalid content type. image_url is only supported by certain models.'];
  if (!model.endsWith('reasoning')) return undefined;
  if (options.max_tokens)
    return ['max_tokens', "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."];
  if ((options.temperature ?? 1) !== 1) return ['temperature', 'Only the default (1) value is supported.'];
  if (tools && options.reasoning_effort !== 'none')
    return ['reasoning_effort', "Function tools are not supported unless reasoning_effort is 'none'."];
  if (model === 'always-reasoning' && options.reasoning_effort === 'none')
    return [
      'reasoning_effort',
      "Unsupported value: 'reasoning_effort' does not support 'none' with this model.",
    ];
  return undefined;
}

function completionOf({ model, messages }: Chat, reply: ModelReply) {
  const { content, tool, input, moreCalls = [], isCutShort } = reply;
  const calls = (tool ? [{ tool, input }, ...moreCalls] : []).map(
    ({ tool: name, input: given = {} }, place) => ({
      id: `call_${messages.length}_${place}`,
      type: 'function',
      function: { name, arguments: typeof given === 'string' ? given : JSON.stringify(given) },
    }),
  );
  const message = { role: 'assistant', content: content ?? null, tool_calls: tool && calls };
  const ending = tool ? 'tool_calls' : isCutShort ? 'length' : 'stop';
  const [sent, written] = [tokensOf(messages.map((one) => one.content).join('')), tokensOf(content ?? '')];
  const { usage = { prompt_tokens: sent, completion_tokens: written, total_tokens: sent + written } } = reply;
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    model,
    choices: [{ index: 0, message, finish_reason: ending }],
    usage,
  };
}

/** Chat, embeddings and transcription, below `/v1`. Any key that starts with `sk-` is good. */
export const fakeOpenAi = (controls: OpenAiControls) =>
  express()
    .use(express.json({ limit: '10mb' }), express.raw({ type: 'multipart/form-data', limit: '26mb' }))
    .use((request, response, next) => {
      if (controls.fault) faults[controls.fault](response);
      else if (request.get('authorization')?.startsWith('Bearer sk-')) next();
      else refuse(response, 401, 'invalid_api_key', 'Incorrect API key provided');
    })
    .post('/chat/completions', async ({ body }, response) => {
      const { data } = chat.safeParse(body);
      if (!data) return refuse(response, 400, null, 'Invalid request');
      const complaint = complaintAbout(data);
      if (complaint) {
        controls.complaints++;
        return refuse(response, 400, 'unsupported_parameter', complaint[1], complaint[0]);
      }
      controls.chats = [...controls.chats.slice(-MOST_KEPT), data];
      response.json(completionOf(data, await (controls.answer ?? cannedReply)(data)));
    })
    .post('/embeddings', ({ body }, response) => {
      const { data } = embedding.safeParse(body);
      if (!data) return refuse(response, 400, null, "'$.input' is invalid", 'input');
      controls.embeddings = [...controls.embeddings.slice(-MOST_KEPT), data];
      const { model, input, encoding_format: format } = data;
      if (!controls.embeddingModels.includes(model))
        return refuse(response, 404, 'model_not_found', 'The model does not exist', 'model');
      const tokens = tokensOf(input.join(''));
      response.json({
        object: 'list',
        model,
        data: input.map((text, index) => {
          const vector = (controls.embed ?? cannedVector)(text);
          const packed = Buffer.from(Float32Array.from(vector).buffer).toString('base64');
          return { object: 'embedding', index, embedding: format === 'float' ? vector : packed };
        }),
        usage: { prompt_tokens: tokens, total_tokens: tokens },
      });
    })
    .post('/audio/transcriptions', async (request, response) => {
      const headers = { 'content-type': request.get('content-type') ?? '' };
      const form = await new Response(request.body as Uint8Array<ArrayBuffer>, { headers }).formData();
      const file = form.get('file');
      if (!(file instanceof File) || file.size === 0 || !/\.(ogg|mp3|m4a|wav|webm)$/.test(file.name))
        return refuse(response, 400, null, 'Invalid file format', 'file');
      const audio = { name: file.name, size: file.size, model: form.get('model') };
      if (!controls.transcriptionModels.some((name) => name === audio.model))
        return refuse(response, 404, 'model_not_found', 'The model does not exist', 'model');
      controls.audios = [...controls.audios.slice(-MOST_KEPT), audio];
      response.json({ text: controls.transcript ?? 'Qual é o horário da loja? (transcrição simulada)' });
    });

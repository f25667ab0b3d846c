import { NO_VOICE } from '@balcao/contracts';
import type { Question, Responder } from '../bots/index.ts';
import type { Reply } from '../conversation/index.ts';
import { AppError } from '../errors/index.ts';
import { log } from '../runtime/index.ts';
import { complete, type ChatLine } from './complete.ts';
import {
  briefing,
  handOverNotice,
  handOverTool,
  MARKER_AS_WRITTEN,
  TO_SPEAK_FIRST,
  toAnswer,
} from './instructions.ts';
import type { Prompt } from './Prompt.ts';
import { promptService } from './promptService.ts';
import { speak } from './speak.ts';
import { transcribe } from './transcribe.ts';
import { wordsOf } from './wordsOf.ts';

export const promptResponder: Responder = {
  isRepeatable: true,

  async answer(question) {
    const { actor, id, ticket, customer, language, history, signal } = question;
    const prompt = await promptService.find(actor, id);
    const earlier = await history(prompt.maxMessages);
    const { text: instructions, lookups } = await briefing(actor, prompt, customer.name, ticket?.protocol);
    const messages: ChatLine[] = [
      { role: 'system', content: `${instructions}\n${toAnswer(prompt)}` },
      ...earlier.map(({ isCustomers, text }): ChatLine => ({
        role: isCustomers ? 'user' : 'assistant',
        content: text,
      })),
      { role: 'user', content: (await hear(prompt, question)) || TO_SPEAK_FIRST },
    ];

    const { text, isToolCalled } = await complete(prompt, {
      messages,
      tool: handOverTool,
      lookups,
      maxTokens: prompt.maxTokens,
      signal,
    });
    const unmarked = text.replace(MARKER_AS_WRITTEN, '');
    return {
      replies: [await replyWith(unmarked.trim() || handOverNotice[language], prompt, question)],
      ending: isToolCalled || unmarked !== text ? { handOver: {} } : undefined,
    };
  },
};

async function hear(prompt: Prompt, { heard, signal }: Question): Promise<string> {
  const lines: string[] = [];
  for (const { text, message } of heard) {
    const spoken = message?.mediaType === 'audio' && (await transcribe(prompt, message, signal));
    lines.push(spoken || (message ? wordsOf(message) : text));
  }
  return lines.join('\n');
}

/** The simulator stores nothing, so it gets no voice. */
async function replyWith(text: string, prompt: Prompt, { actor, ticket, signal }: Question): Promise<Reply> {
  if (prompt.voice === NO_VOICE || !ticket) return { text };
  try {
    return { text, fileId: (await speak(actor, prompt, text, signal)).id };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    log.warn({ promptId: prompt.id, cause: error.message }, 'A voice reply went as text');
    return { text };
  }
}

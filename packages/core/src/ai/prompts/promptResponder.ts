import { asPlainText, NO_VOICE } from '@balcao/contracts';
import { clearAlerts, raiseAlert } from '../../accounts/alerts/index.ts';
import type { Line, Question, Reply, Responder } from '../../automation/index.ts';
import { AppError } from '../../infra/errors/index.ts';
import { complete, type ChatLine } from './complete.ts';
import { fitConversation } from './fitConversation.ts';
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
    const { text: instructions, lookups } = await briefing(actor, prompt, customer, ticket?.protocol);
    const messages: ChatLine[] = [
      { role: 'system', content: `${instructions}\n${toAnswer(prompt)}` },
      ...dialogueOf(earlier, await hear(prompt, question)),
    ];

    const { text, isToolCalled } = await complete(prompt, {
      messages,
      tool: handOverTool,
      lookups,
      maxTokens: prompt.maxTokens,
      signal,
    });
    const unmarked = text.replace(MARKER_AS_WRITTEN, '');
    const reply = await replyWith(unmarked.trim() || handOverNotice[language], prompt, question);
    return {
      replies: [{ ...reply, text: asPlainText(reply.text) }],
      ending: isToolCalled || unmarked !== text ? { handOver: {} } : undefined,
    };
  },
};

function dialogueOf(earlier: Line[], heard: string[]): ChatLine[] {
  const fitting = fitConversation([...earlier.map(({ text }) => text), ...heard]);
  const past = fitting.slice(0, Math.max(fitting.length - heard.length, 0));
  const shown = earlier.slice(earlier.length - past.length);
  return [
    ...past.map((content, index): ChatLine => ({
      role: shown[index]?.isCustomers ? 'user' : 'assistant',
      content,
    })),
    { role: 'user', content: fitting.slice(past.length).join('\n') || TO_SPEAK_FIRST },
  ];
}

async function hear(prompt: Prompt, { heard, signal }: Question): Promise<string[]> {
  const lines: string[] = [];
  for (const { text, message } of heard) {
    const spoken = message?.mediaType === 'audio' && (await transcribe(prompt, message, signal));
    lines.push(spoken || (message ? wordsOf(message) : text));
  }
  return lines;
}

/** The simulator stores nothing, so it gets no voice. */
async function replyWith(text: string, prompt: Prompt, { actor, ticket, signal }: Question): Promise<Reply> {
  if (prompt.voice === NO_VOICE || !ticket) return { text };
  const subject = { companyId: actor.companyId, subjectId: prompt.id };
  try {
    const { id: fileId } = await speak(actor, prompt, text, signal);
    await clearAlerts(['voiceFailing'], subject);
    return { text, fileId };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    await raiseAlert('voiceFailing', {
      ...subject,
      values: { name: prompt.name },
      failure: error.toStored(),
    });
    return { text };
  }
}

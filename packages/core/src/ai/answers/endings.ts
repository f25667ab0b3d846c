// The ways in which a model leaves the customer to people.
import { z } from 'zod';
import type { Prompt } from '../prompts/index.ts';
import { objectIn } from './objectIn.ts';

/** Prompts written for Whaticket ask for these very words. */
const HAND_OVER = 'Ação: Transferir para o setor de atendimento';
const NO_ANSWER = 'NO_ANSWER';

/** As models write them: in any case, in quotes or bold, with or without accents. */
const HAND_OVER_AS_WRITTEN =
  /[*_"'“]{0,3}a[çc][ãa]o:[*\s]{0,5}transferir para o setor de atendimento[*_"'”.!]{0,5}/giu;
const NO_ANSWER_AS_WRITTEN = /[*"'“[]{0,3}NO\\?_ANSWER[*"'”.!\]]{0,5}/gi;

const LONGEST_SUMMARY = 2000;

const parameters = {
  type: 'object',
  properties: {
    summary: {
      type: 'string',
      description: 'For the agent: what the customer wants, and what is still open.',
    },
  },
};

const handOverTool = {
  name: 'transfer_to_human',
  description: 'Hand the conversation to a human agent: when the customer asks for one, or you cannot help.',
  parameters,
};

const noAnswerTool = {
  name: 'cannot_answer',
  description: 'Say that nothing you were given answers the question. A human agent takes over.',
  parameters,
};

export const withoutMarkers = (text: string): string =>
  text.replace(HAND_OVER_AS_WRITTEN, '').replace(NO_ANSWER_AS_WRITTEN, '').trim();

export function endingsFor({ handsOver }: Prompt, hasBase: boolean) {
  return {
    tools: [handsOver ? handOverTool : [], hasBase ? noAnswerTool : []].flat(),
    text: [
      handsOver
        ? `To hand the conversation to a human agent, call ${handOverTool.name} or, if you have no such tool, begin your answer with exactly: ${HAND_OVER}`
        : 'Never offer a transfer to a human agent.',
      hasBase
        ? `If the customer asks something that nothing you were given answers, never guess: call ${noAnswerTool.name} or, if you have no such tool, write only ${NO_ANSWER}. Greetings and small talk need no source.`
        : [],
    ]
      .flat()
      .join('\n'),
  };
}

/** A marker counts only where its tool would have been offered. */
export function endingIn(
  { text, call }: { text: string; call?: { name: string } },
  offered: { name: string }[],
): 'unanswered' | 'handOver' | undefined {
  const isChosen = (tool: { name: string }, marker: RegExp) =>
    offered.includes(tool) && (call?.name === tool.name || text.search(marker) >= 0);
  if (isChosen(noAnswerTool, NO_ANSWER_AS_WRITTEN)) return 'unanswered';
  return isChosen(handOverTool, HAND_OVER_AS_WRITTEN) ? 'handOver' : undefined;
}

export const summaryIn = (call?: { arguments: string }): string =>
  z
    .string()
    .catch('')
    .parse(objectIn(call?.arguments ?? '').summary)
    .trim()
    .slice(0, LONGEST_SUMMARY);

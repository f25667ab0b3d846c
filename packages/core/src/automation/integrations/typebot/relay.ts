import { asPlainText } from '@balcao/contracts';
import { SECOND } from '../../../infra/runtime/index.ts';
import type { Question } from '../../bots/index.ts';
import { MOST_REPLIES_AN_ANSWER, type BotAnswer, type Reply } from '../../engine/index.ts';
import type { Step } from './client.ts';
import { endingIn } from './commands.ts';
import { mediaReply } from './media.ts';
import { fromMarkdown, markUp, plainTextOf } from './richText.ts';

const REFUSAL = 'Invalid message. Please, try again.';

/** Turns a flow's steps into replies, up to its first command. */
export class Relay {
  readonly replies: Reply[] = [];
  ending: BotAnswer['ending'];
  #pause = 0;
  readonly #question: Question;
  readonly #manner: { typing: number; whenRefused: string };

  constructor(question: Question, manner: { typing: number; whenRefused: string }) {
    this.#question = question;
    this.#manner = manner;
  }

  say(reply: Reply): void {
    if (!reply.text.trim() && !reply.fileId && !reply.menu) return;
    this.replies.push({ ...reply, delay: this.#manner.typing + this.#pause });
    this.#pause = 0;
  }

  async take({ messages, clientSideActions }: Step): Promise<void> {
    const pauseAfter = (bubbleId?: string) => {
      for (const { wait, lastBubbleBlockId } of clientSideActions)
        if (wait && lastBubbleBlockId === bubbleId) this.#pause += Math.round(wait.secondsToWaitFor * SECOND);
    };

    pauseAfter(undefined);
    for (const bubble of messages) {
      const { richText, markdown } = bubble.content;
      const plain = markdown ? fromMarkdown(markdown) : plainTextOf(richText);
      this.ending = endingIn(plain);
      if (this.ending) return;
      // The last place is kept for the choices.
      if (this.replies.length >= MOST_REPLIES_AN_ANSWER - 1) continue;
      if (bubble.type !== 'text') this.say(await mediaReply(this.#question, bubble));
      else if (plain.trim() === REFUSAL) this.say({ text: this.#manner.whenRefused });
      else this.say({ text: asPlainText(markdown ? plain : markUp(richText)) });
      pauseAfter(bubble.id);
    }
  }
}

import {
  Ack,
  canEdit,
  type Abilities,
  type ErrorCode,
  type MediaType,
  type TestStep,
} from '@balcao/contracts';
import type { Message } from '../../inbox/messages/index.ts';
import { now } from '../../infra/runtime/index.ts';

/** What a step can tell of the test's conversation. */
export interface Evidence {
  /** All that the second phone wrote. */
  received: Message[];
  /** Those of them that came during this step. */
  fresh: Message[];
  /** What this step sent. */
  sent?: Message;
  /** The text that `textOut` sent, unless that step failed. */
  reply?: Message;
}

type Verdict = 'waiting' | 'asking' | 'passed' | ErrorCode;

interface StepRule {
  needs?: { ability: keyof Abilities; otherwise: ErrorCode };
  /** How long it waits for WhatsApp, if not the usual time. */
  minutes?: number;
  /** False where `textOut` has left nothing to try it on. */
  canRun?(evidence: Evidence): boolean;
  judge(evidence: Evidence): Verdict;
  /** Why it failed, when the person says that it did or its time runs out. */
  blame(evidence: Evidence): ErrorCode;
}

const holds = (messages: Message[], type: MediaType) => messages.some(({ mediaType }) => mediaType === type);

const arriving = (isThere: (message: Message) => boolean): StepRule => ({
  judge({ received, fresh }) {
    if (received.some(isThere)) return 'passed';
    return holds(fresh, 'unsupported') ? 'ERR_TEST_UNSUPPORTED' : 'waiting';
  },
  blame: ({ fresh }) => (holds(fresh, 'ciphertext') ? 'ERR_TEST_UNDECRYPTED' : 'ERR_TEST_NOT_ARRIVED'),
});

/** A file has arrived only once it is downloaded. */
function arrivingFile(type: MediaType): StepRule {
  const rule = arriving(({ mediaType, fileId }) => mediaType === type && fileId !== null);
  return {
    judge(evidence) {
      const verdict = rule.judge(evidence);
      const failure = evidence.fresh.findLast(({ mediaType }) => mediaType === type)?.failure;
      return verdict === 'waiting' && failure ? failure : verdict;
    },
    blame: (evidence) => (holds(evidence.fresh, type) ? 'ERR_WAPP_DOWNLOAD_MEDIA' : rule.blame(evidence)),
  };
}

/** One that cannot be opened marks its message as edited too. */
function arrivingEdit(): StepRule {
  const rule = arriving(({ editedAt }) => editedAt !== null);
  const isUnopened = ({ received }: Evidence) => received.some(({ details }) => details.isOutdated);
  return {
    ...rule,
    judge: (evidence) => (isUnopened(evidence) ? 'ERR_TEST_UNDECRYPTED' : rule.judge(evidence)),
  };
}

const leaving: StepRule = {
  judge: ({ sent }) => sent?.failure ?? (sent?.ack ? 'asking' : 'waiting'),
  blame({ sent }) {
    if (!sent?.ack) return 'ERR_TEST_NOT_SENT';
    return sent.ack === Ack.sent ? 'ERR_TEST_NOT_DELIVERED' : 'ERR_TEST_NOT_SHOWN';
  },
};

const receipt = (ack: Ack): StepRule => ({
  canRun: ({ reply }) => reply !== undefined,
  judge: ({ reply }) => reply?.failure ?? (reply && reply.ack >= ack ? 'passed' : 'waiting'),
  blame: () => 'ERR_TEST_NOT_ARRIVED',
});

export const stepRules: Record<TestStep, StepRule> = {
  // The second phone may have to be fetched first.
  textIn: { ...arriving(({ mediaType }) => mediaType === 'chat'), minutes: 10 },
  textOut: leaving,
  deliveredIn: receipt(Ack.delivered),
  readIn: receipt(Ack.read),
  readOut: { judge: () => 'asking', blame: () => 'ERR_TEST_NOT_SHOWN' },
  editIn: arrivingEdit(),
  editOut: {
    needs: { ability: 'editAndDelete', otherwise: 'ERR_CLOUD_CANNOT_CHANGE' },
    canRun: ({ reply }) => reply !== undefined && canEdit(reply, now()),
    judge: ({ reply }) => reply?.failure ?? 'asking',
    blame: () => 'ERR_TEST_NOT_SHOWN',
  },
  pictureIn: arrivingFile('image'),
  pictureOut: leaving,
  voiceIn: arrivingFile('audio'),
  voiceOut: leaving,
};

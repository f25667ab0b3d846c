import { flowStep, type FlowStep, type StepType } from '@balcao/contracts';
import { randomId } from '../../../../client/randomId.ts';

export const newId = (): string => randomId().slice(0, 8);

const BLANK: Record<StepType, () => object> = {
  message: () => ({ text: '' }),
  choice: () => ({ text: '', choices: [newId(), newId()].map((id) => ({ id, title: '' })) }),
  question: () => ({ text: '', expects: 'text' }),
  condition: () => ({ filter: { all: [] } }),
  hours: () => ({}),
  wait: () => ({ seconds: 60 }),
  waitForReply: () => ({ seconds: 3600 }),
  split: () => ({ branches: [newId(), newId()].map((id) => ({ id, weight: 50 })) }),
  request: () => ({ method: 'GET', url: '' }),
  aiAnswer: () => ({ promptId: null }),
  aiClassify: () => ({ promptId: null, branches: [newId(), newId()].map((id) => ({ id, title: '' })) }),
  aiExtract: () => ({ promptId: null, targets: [{ kind: 'field', key: 'email' }] }),
  flow: () => ({ flowId: null }),
  action: () => ({ action: 'ticket.tag', input: { tagId: '' } }),
  handOver: () => ({}),
};

export const blankStep = (type: StepType): FlowStep =>
  flowStep.parse({ id: newId(), type, ...BLANK[type]() });

import type { SequenceStep } from '@balcao/contracts';

export const blankStep = (): SequenceStep => ({ afterSeconds: 86_400, text: '', file: null, template: null });

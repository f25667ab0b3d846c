import { RULE_LIMITS, type Filter, type SkipReason } from '@balcao/contracts';
import { useFilterWords } from '../../../ui/filters/useFilterWords.ts';
import { useTexts } from '../../../ui/index.ts';
import { reasons, unmetCondition } from './texts.ts';
import { useRuleFields } from './useRuleFields.ts';

const texts = { ...reasons, unmetCondition };

/** Why something was not done, to follow a colon. */
export function useReasonWords(): (reason: SkipReason, unmet?: Filter | null) => string {
  const t = useTexts(texts);
  const wordsOf = useFilterWords(useRuleFields().offered);
  return (reason, unmet) =>
    unmet ? t('unmetCondition', { condition: wordsOf(unmet).join() }) : t(reason, RULE_LIMITS);
}

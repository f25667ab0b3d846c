import type { Filter, RuleTrigger } from '@balcao/contracts';
import { FormHelperText } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { FilterEditor } from '../../../ui/filters/FilterEditor.tsx';
import { useField, useTexts } from '../../../ui/index.ts';
import { useRuleFields } from '../runs/index.ts';
import { texts } from './texts.ts';
import { kindOf, type TriggerKind } from './triggers.ts';

const WITH_A_MESSAGE: TriggerKind[] = ['message.received', 'customerSilent', 'agentSilent'];

function likeliestFor(kind: TriggerKind): string[] {
  if (/^(deal|charge|inStage)/.test(kind)) return ['deal.stage', 'deal.value', 'deal.product', 'tag'];
  if (kind === 'date') return ['tag', 'boughtAt', 'consent'];
  return [kind === 'ticket.rated' ? 'ticket.rating' : 'message.text', 'ticket.queue', 'areaCode', 'tag'];
}

export function ConditionFields() {
  const t = useTexts(texts);
  const kind = kindOf(useWatch({ name: 'trigger' }) as RuleTrigger);
  const { fields, offered } = useRuleFields();
  const { value, setValue, frame } = useField<Filter>({ name: 'filter', label: t('if') });
  const text = { label: '', ...offered['message.text'], isHidden: !WITH_A_MESSAGE.includes(kind) };
  return (
    <div>
      <FilterEditor
        fields={fields}
        offered={{ ...offered, 'message.text': text }}
        likeliest={likeliestFor(kind)}
        value={value}
        onChange={setValue}
      />
      {(frame.error ?? value.all.length === 0) && (
        <FormHelperText error={Boolean(frame.error)} role={frame.error && 'alert'}>
          {frame.error ?? t('always')}
        </FormHelperText>
      )}
    </div>
  );
}

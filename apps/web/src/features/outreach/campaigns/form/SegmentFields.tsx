import type { Segment } from '@balcao/contracts';
import { ChoiceMenu } from '../../../../ui/ChoiceMenu.tsx';
import { Field, FieldRow, useField, useTexts } from '../../../../ui/index.ts';
import { useSegments } from '../../../contacts/segments/index.ts';
import { texts } from './texts.ts';

/** A company with no segments is not asked. */
export function SegmentFields() {
  const t = useTexts(texts);
  const { data: segments = [] } = useSegments();
  if (segments.length === 0) return null;
  return (
    <FieldRow>
      <SomeOf segments={segments} name="segmentIds" label={t('segments')} hint={t('segmentsHint')} />
      <SomeOf segments={segments} name="excludedSegmentIds" label={t('excluded')} />
    </FieldRow>
  );
}

function SomeOf({ segments, ...field }: { segments: Segment[]; name: string; label: string; hint?: string }) {
  const t = useTexts(texts);
  const { value, setValue, frame } = useField<number[]>(field);
  return (
    <Field {...frame} group>
      <ChoiceMenu
        offered={segments}
        chosen={value}
        placeholder={t('noSegment')}
        onChange={(ids) => setValue(ids.map(Number))}
      />
    </Field>
  );
}

import type { ClosingReason } from '@balcao/contracts';
import { styled } from '@mui/material';
import { color, Field, optionsOf, touch, useField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const Choice = styled('label')({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  minHeight: 32,
  padding: '0 8px',
  borderRadius: 6,
  cursor: 'pointer',
  [touch]: { minHeight: 44 },
  '&:hover': { backgroundColor: color('action.hover') },
  '&:has(:checked)': { backgroundColor: color('action.selected') },
  '& input': { width: 16, height: 16, margin: 0, flexShrink: 0, accentColor: color('primary.main') },
});

export function ReasonField({ reasons }: { reasons: ClosingReason[] }) {
  const t = useTexts(texts);
  const {
    value: chosen,
    setValue,
    frame,
    input,
  } = useField<number | null>({ name: 'closingReasonId', label: t('reason') });
  return (
    <Field {...frame} group>
      {optionsOf(reasons, t('noReason')).map(({ value, label }) => (
        <Choice key={value}>
          <input
            type="radio"
            name={input.name}
            autoFocus={value === null}
            checked={value === chosen}
            onChange={() => setValue(value)}
          />
          {label}
        </Choice>
      ))}
    </Field>
  );
}

import { FLOW_LIMITS } from '@balcao/contracts';
import { OutlinedInput } from '@mui/material';
import { useState } from 'react';
import { Field, useField, useTexts } from '../../../../ui/index.ts';
import { WaitField } from '../../actions/index.ts';
import { texts } from './texts.ts';

/** From 1 to 100, whatever is typed. The text is put right once the field is left. */
export function WeightField(props: { name: string; label: string }) {
  const { value, setValue, frame, input } = useField<number>(props);
  const [typed, setTyped] = useState<string>();
  return (
    <Field {...frame}>
      <OutlinedInput
        {...input}
        autoComplete="off"
        slotProps={{ input: { inputMode: 'numeric' } }}
        value={typed ?? value}
        onChange={({ target }) => {
          const digits = target.value.replace(/\D/g, '');
          setTyped(digits);
          if (digits) setValue(Math.min(Math.max(Number(digits), 1), 100));
        }}
        onBlur={() => setTyped(undefined)}
      />
    </Field>
  );
}

export function DurationField(props: { name: string; label: string }) {
  const t = useTexts(texts);
  return <WaitField {...props} hint={t('mostWait')} least={1} most={FLOW_LIMITS.waitSeconds} />;
}

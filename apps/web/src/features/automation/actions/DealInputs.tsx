import { useWatch } from 'react-hook-form';
import {
  Field,
  FieldRow,
  MoneyField,
  optionsOf,
  Select,
  TextField,
  useField,
  useTexts,
  type SelectProps,
  type SelectValue,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';
import { useActionChoices } from './useActionChoices.ts';

export function NewDeal({ name }: { name: string }) {
  const t = useTexts(texts);
  const stages = optionsOf(useActionChoices().stages, t('firstStage'));
  return (
    <>
      <TextField name={`${name}.title`} label={t('dealTitle')} hint={t('unlessOpen')} />
      <FieldRow>
        <OptionalSelect within={name} field="stageId" label={t('stage')} options={stages} />
        <MoneyField name={`${name}.value`} label={t('amount')} />
      </FieldRow>
    </>
  );
}

export function DealChange({ name }: { name: string }) {
  const t = useTexts(texts);
  const stages = optionsOf(useActionChoices().stages, t('sameStage'));
  const isLost = useInput(name).status === 'lost';
  const outcomes = [
    { value: null, label: t('open') },
    { value: 'won', label: t('won') },
    { value: 'lost', label: t('lost') },
  ];
  return (
    <>
      <FieldRow>
        <OptionalSelect within={name} field="stageId" label={t('stage')} options={stages} />
        <OptionalSelect within={name} field="status" label={t('outcome')} options={outcomes} />
      </FieldRow>
      {isLost && <TextField name={`${name}.lostReason`} label={t('reason')} />}
    </>
  );
}

const useInput = (name: string) => (useWatch({ name }) ?? {}) as Record<string, SelectValue | undefined>;

type OptionalProps = Record<'within' | 'field' | 'label', string> & Pick<SelectProps, 'options'>;

/** For an input that is left out, and never null. A form's own field would then show what it opened with. */
function OptionalSelect({ within, field, label, options }: OptionalProps) {
  const { setValue, frame, input } = useField<SelectValue | undefined>({ name: `${within}.${field}`, label });
  const value = useInput(within)[field] ?? null;
  return (
    <Field {...frame}>
      <Select
        input={input}
        value={value}
        options={options}
        onChange={(chosen) => setValue(chosen ?? undefined)}
      />
    </Field>
  );
}

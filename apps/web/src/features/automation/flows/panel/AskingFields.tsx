import { answerTypes, FLOW_LIMITS, type AnswerTarget, type StepOf } from '@balcao/contracts';
import { OutlinedInput } from '@mui/material';
import { useId } from 'react';
import { useFormContext } from 'react-hook-form';
import {
  Field,
  Select,
  SelectField,
  SwitchField,
  SwitchRow,
  TextField,
  useTexts,
} from '../../../../ui/index.ts';
import { typeNames, type OfferedVariable } from '../../../contacts/fields/index.ts';
import { useActionChoices, VariableField } from '../../actions/index.ts';
import { newId } from '../graph/blankStep.ts';
import { DurationField } from './NumberFields.tsx';
import { RowsField } from './RowsField.tsx';
import { texts } from './texts.ts';

type Asking = StepOf<'choice' | 'question'>;

/** No field has this key. */
const VARIABLE = '{}';

export function AskingFields({ step, variables }: { step: Asking; variables: OfferedVariable[] }) {
  const t = useTexts(texts);
  const typeName = useTexts(typeNames);
  const id = useId();
  const { setValue } = useFormContext();

  return (
    <>
      <VariableField name="text" label={t('text')} variables={variables} minRows={3} />
      {step.type === 'choice' ? (
        <RowsField
          name="choices"
          label={t('choices')}
          addLabel={t('addChoice')}
          most={FLOW_LIMITS.choices}
          blank={() => ({ id: newId(), title: '' })}
          nameOf={(number) => t('choice', { number })}
          isPlain
          isOrdered
        >
          {(name, label) => (
            <TextField
              name={`${name}.title`}
              label={label}
              placeholder={label}
              inputProps={{ maxLength: 100 }}
            />
          )}
        </RowsField>
      ) : (
        <SelectField
          name="expects"
          label={t('expects')}
          options={answerTypes.map((value) => ({
            value,
            label: value === 'file' ? t('file') : typeName(value),
          }))}
        />
      )}
      <SaveTo target={step.saveTo} />
      {step.type === 'question' && step.expects !== 'text' && (
        <VariableField
          name="retryText"
          label={t('retryText')}
          hint={t('retryHint')}
          variables={variables}
          minRows={2}
        />
      )}
      <SwitchRow
        id={id}
        label={t('hasTimeout')}
        checked={step.timeoutSeconds !== null}
        onChange={(isOn) => setValue('timeoutSeconds', isOn ? 3600 : null)}
      />
      {step.timeoutSeconds !== null && <DurationField name="timeoutSeconds" label={t('howLong')} />}
    </>
  );
}

function SaveTo({ target }: { target: AnswerTarget | null }) {
  const t = useTexts(texts);
  const id = useId();
  const { fields = [] } = useActionChoices();
  const { setValue } = useFormContext();
  const targetOf = (key: string) =>
    key === VARIABLE ? { kind: 'variable', key: '' } : { kind: 'field', key };

  return (
    <>
      <Field id={id} label={t('saveTo')}>
        <Select
          input={{ id }}
          value={target && (target.kind === 'variable' ? VARIABLE : target.key)}
          options={[
            { value: null, label: t('nowhere') },
            ...fields.map(({ id: value, name }) => ({ value, label: t('contactField', { name }) })),
            { value: VARIABLE, label: t('aVariable') },
          ]}
          onChange={(key) => setValue('saveTo', key && targetOf(String(key)))}
        />
      </Field>
      {target?.kind === 'variable' && (
        <Field id={`${id}key`} label={t('variable')} hint={t('variableHint')}>
          <OutlinedInput
            id={`${id}key`}
            autoComplete="off"
            value={target.key}
            onChange={(event) => setValue('saveTo', { ...target, key: event.target.value.slice(0, 50) })}
          />
        </Field>
      )}
      {target?.kind === 'field' && <SwitchField name="skipsIfKnown" label={t('skipsIfKnown')} />}
    </>
  );
}

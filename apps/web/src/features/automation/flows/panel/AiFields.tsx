import { answerTypes, FLOW_LIMITS, type AiStep, type AnswerTarget } from '@balcao/contracts';
import { useId } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Field, optionsOf, Select, SelectField, TextField, useTexts } from '../../../../ui/index.ts';
import { typeNames, type OfferedVariable } from '../../../contacts/fields/index.ts';
import { useActionChoices, usePrompts, VariableField } from '../../actions/index.ts';
import { newId } from '../graph/blankStep.ts';
import { RowsField } from './RowsField.tsx';
import { texts } from './texts.ts';

export function AiFields({ step, variables }: { step: AiStep; variables: OfferedVariable[] }) {
  const t = useTexts(texts);
  const prompts = usePrompts();
  return (
    <>
      <SelectField name="promptId" label={t('prompt')} options={optionsOf(prompts, t('choose'))} />
      {step.type === 'aiClassify' && (
        <RowsField
          name="branches"
          label={t('subjects')}
          hint={t('subjectsHint')}
          addLabel={t('addBranch')}
          most={FLOW_LIMITS.choices}
          blank={() => ({ id: newId(), title: '' })}
          nameOf={(number) => t('subject', { number })}
          isPlain
        >
          {(name, label) => (
            <TextField
              name={`${name}.title`}
              label={label}
              placeholder={label}
              inputProps={{ maxLength: 200 }}
            />
          )}
        </RowsField>
      )}
      {step.type === 'aiExtract' && (
        <RowsField
          name="targets"
          label={t('targets')}
          addLabel={t('addTarget')}
          most={FLOW_LIMITS.targets}
          blank={() => ({ kind: 'variable', key: '', type: 'text' })}
          nameOf={(number) => t('target', { number })}
        >
          {(name) => <TargetFields name={name} />}
        </RowsField>
      )}
      <VariableField name="instructions" label={t('instructions')} variables={variables} minRows={3} />
    </>
  );
}

function TargetFields({ name }: { name: string }) {
  const t = useTexts(texts);
  const typeName = useTexts(typeNames);
  const id = useId();
  const { fields = [] } = useActionChoices();
  const { setValue } = useFormContext();
  const target = useWatch({ name }) as AnswerTarget | undefined;

  return (
    <>
      <Field id={id} label={t('saveTo')}>
        <Select
          input={{ id }}
          value={target?.kind === 'field' ? target.key : null}
          options={[
            ...fields.map((field) => ({ value: field.id, label: t('contactField', { name: field.name }) })),
            { value: null, label: t('aVariable') },
          ]}
          onChange={(key) =>
            setValue(name, { kind: key ? 'field' : 'variable', key: key ?? '', type: 'text' })
          }
        />
      </Field>
      {target?.kind === 'variable' && (
        <>
          <TextField name={`${name}.key`} label={t('variable')} inputProps={{ maxLength: 50 }} />
          <SelectField
            name={`${name}.type`}
            label={t('type')}
            options={answerTypes
              .filter((type) => type !== 'file')
              .map((value) => ({ value, label: typeName(value) }))}
          />
        </>
      )}
    </>
  );
}

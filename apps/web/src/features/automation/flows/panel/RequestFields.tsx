import type { StepOf } from '@balcao/contracts';
import { SelectField, TextField, useTexts } from '../../../../ui/index.ts';
import { typeNames, type OfferedVariable } from '../../../contacts/fields/index.ts';
import { VariableField } from '../../actions/index.ts';
import { RowsField } from './RowsField.tsx';
import { SecretFields } from './SecretFields.tsx';
import { texts } from './texts.ts';

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const TYPES = ['text', 'number', 'money', 'date'] as const;

export function RequestFields({
  step,
  variables,
}: {
  step: StepOf<'request'>;
  variables: OfferedVariable[];
}) {
  const t = useTexts(texts);
  const typeName = useTexts(typeNames);

  return (
    <>
      <VariableField
        name="url"
        label={t('url')}
        placeholder="https://"
        variables={variables}
        maxLength={2000}
      />
      <SelectField
        name="method"
        label={t('method')}
        options={METHODS.map((value) => ({ value, label: value }))}
      />
      {(step.method !== 'GET' || step.body) && (
        <VariableField
          name="body"
          label={t('body')}
          hint={t('bodyHint')}
          placeholder={'{ "email": "{{email}}" }'}
          variables={variables}
          minRows={3}
          maxLength={10_000}
        />
      )}
      <RowsField
        name="secrets"
        label={t('secrets')}
        hint={t('secretsHint')}
        addLabel={t('addSecret')}
        most={10}
        blank={() => ({ place: 'header', name: '', id: null })}
        nameOf={(number) => t('secret', { number })}
      >
        {(name) => <SecretFields name={name} url={step.url} />}
      </RowsField>
      <RowsField
        name="mappings"
        label={t('mappings')}
        addLabel={t('addMapping')}
        most={20}
        blank={() => ({ path: '', key: '', type: 'text' })}
        nameOf={(number) => t('mapping', { number })}
      >
        {(name) => (
          <>
            <TextField
              name={`${name}.path`}
              label={t('path')}
              placeholder="items.0.price"
              inputProps={{ maxLength: 200 }}
            />
            <TextField name={`${name}.key`} label={t('variable')} inputProps={{ maxLength: 50 }} />
            <SelectField
              name={`${name}.type`}
              label={t('type')}
              options={TYPES.map((value) => ({ value, label: typeName(value) }))}
            />
          </>
        )}
      </RowsField>
    </>
  );
}

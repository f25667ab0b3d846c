import type { FlowStart } from '@balcao/contracts';
import { OutlinedInput, Typography } from '@mui/material';
import { useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import {
  Field,
  optionsOf,
  Select,
  SelectField,
  TextField,
  useField,
  useTexts,
} from '../../../../ui/index.ts';
import { startNames } from '../wording/texts.ts';
import { useStartChoices } from '../wording/useStartChoices.ts';
import { startHints } from './hints.ts';
import { RowsField } from './RowsField.tsx';
import { texts } from './texts.ts';

const BLANK: { [Kind in FlowStart['kind']]: Extract<FlowStart, { kind: Kind }> } = {
  connection: { kind: 'connection', whatsappId: null },
  queue: { kind: 'queue', queueId: null },
  keyword: { kind: 'keyword', words: [] },
  ad: { kind: 'ad', ad: '' },
  link: { kind: 'link', trackedLinkId: null },
  campaign: { kind: 'campaign', campaignId: null },
  agent: { kind: 'agent' },
};
const KINDS = Object.keys(BLANK) as FlowStart['kind'][];

export function StartFields() {
  const t = useTexts(texts);
  return (
    <RowsField
      name="starts"
      label={t('starts')}
      addLabel={t('addStart')}
      most={20}
      blank={() => BLANK.connection}
      nameOf={(number) => t('start', { number })}
    >
      {(name, label) => <Start name={name} label={label} />}
    </RowsField>
  );
}

function Start({ name, label }: { name: string; label: string }) {
  const t = useTexts(texts);
  const nameOf = useTexts(startNames);
  const hintOf = useTexts(startHints);
  const choices = useStartChoices();
  const { setValue } = useFormContext();
  const { kind } = (useWatch({ name }) ?? BLANK.agent) as FlowStart;
  const hint = hintOf(kind);

  function detail() {
    if (kind === 'keyword') return <Keywords name={`${name}.words`} label={t('words')} hint={hint} />;
    if (kind === 'ad')
      return <TextField name={`${name}.ad`} label={t('ad')} hint={hint} inputProps={{ maxLength: 200 }} />;
    if (kind === 'agent')
      return (
        <Typography variant="caption" color="textSecondary">
          {hint}
        </Typography>
      );
    const { field, rows } = choices[kind];
    return (
      <SelectField
        key={kind}
        name={`${name}.${field}`}
        label={nameOf(kind)}
        hint={hint}
        options={optionsOf(rows, t('choose'))}
      />
    );
  }

  return (
    <>
      <Field id={name} label={label}>
        <Select
          input={{ id: name }}
          value={kind}
          options={KINDS.map((value) => ({ value, label: nameOf(value) }))}
          onChange={(chosen) => setValue(name, BLANK[chosen as FlowStart['kind']])}
        />
      </Field>
      {detail()}
    </>
  );
}

function Keywords(props: { name: string; label: string; hint: string }) {
  const { value, setValue, frame, input } = useField<string[]>(props);
  const [typed, setTyped] = useState(value.join(', '));
  return (
    <Field {...frame}>
      <OutlinedInput
        {...input}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setValue(target.value.split(',').flatMap((word) => word.trim() || []));
        }}
      />
    </Field>
  );
}

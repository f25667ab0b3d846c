import { testQuestions } from '@balcao/contracts';
import { Button, OutlinedInput, Typography } from '@mui/material';
import { FlaskConical, Play } from 'lucide-react';
import { useState } from 'react';
import { Field, ResourcePage, TextField, useField, useTexts } from '../../../ui/index.ts';
import { RunDialog } from './RunDialog.tsx';
import { texts } from './texts.ts';

export default function TestQuestionsPage() {
  const t = useTexts(texts);
  const [isRunning, setRunning] = useState(false);
  return (
    <>
      <ResourcePage
        resource={testQuestions}
        texts={texts}
        icon={<FlaskConical />}
        nameOf={({ question }) => question}
        tools={
          <Button startIcon={<Play />} onClick={() => setRunning(true)}>
            {t('runTests')}
          </Button>
        }
        columns={[
          { header: t('question'), cell: ({ question }) => question },
          {
            header: t('facts'),
            cell: ({ facts }) =>
              facts.join(' · ') || <Typography color="textSecondary">{t('mustHandOver')}</Typography>,
          },
        ]}
        draftOf={(row) => ({ question: row?.question ?? '', facts: row?.facts ?? [] })}
        fields={QuestionFields}
      />
      {isRunning && <RunDialog onClose={() => setRunning(false)} />}
    </>
  );
}

function QuestionFields() {
  const t = useTexts(texts);
  const { value, setValue, frame, input } = useField<string[]>({
    name: 'facts',
    label: t('facts'),
    hint: t('factsHint'),
  });
  return (
    <>
      <TextField name="question" label={t('question')} multiline autoFocus />
      <Field {...frame}>
        <OutlinedInput
          {...input}
          multiline
          minRows={3}
          value={value.join('\n')}
          onChange={({ target }) => setValue(target.value.split('\n').map((fact) => fact.slice(0, 200)))}
        />
      </Field>
    </>
  );
}

import { aiConfigurations, aiModules, api, queues, type AiConfiguration } from '@balcao/contracts';
import { Box, Button, Stack, Step, StepLabel, Stepper } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { call, callUnchecked, navigate, useResourceList } from '../../../../client/index.ts';
import {
  changedFields,
  FieldRow,
  FileField,
  Form,
  FormError,
  hairline,
  LeaveGuard,
  Notice,
  optionsOf,
  RetryNotice,
  SelectField,
  sharedTexts,
  SubmitButton,
  TextField,
  toast,
  useTexts,
  withAttachment,
  type ChosenFile,
} from '../../../../ui/index.ts';
import { Subpage } from '../Subpage.tsx';
import { moduleNames, texts } from './texts.ts';

const LIST = '/configuracao-ia';
const steps = ['subject', 'instructions', 'file'] as const;

export function AiWizardPage() {
  const t = useTexts(texts);
  const { id } = useParams();
  return (
    <Subpage resource={aiConfigurations} title={t(id ? 'edit' : 'add')} back={LIST} backLabel={t('toList')}>
      {(stored) => <Wizard stored={stored} />}
    </Subpage>
  );
}

const draftOf = (stored?: AiConfiguration) => ({
  modulo: stored?.modulo ?? aiModules[0],
  titulo: stored?.titulo ?? '',
  queueId: stored?.queueId ?? null,
  prompt: stored?.prompt ?? '',
  modelo: stored?.modelo ?? '',
  descricaoPrompt: stored?.descricaoPrompt ?? '',
  attachment: stored?.arquivo ?? null,
});

function Wizard({ stored }: { stored?: AiConfiguration }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const [place, setPlace] = useState(0);
  const step = steps[place];
  // A fault in a later step must not hold the first one back unseen.
  const schema =
    place === 0 ? aiConfigurations.draft.pick({ modulo: true, titulo: true }) : aiConfigurations.draft;

  async function save(body: ReturnType<typeof draftOf>) {
    const { create, update } = api.aiConfigurations;
    const changes = stored ? changedFields(body, draftOf(stored)) : body;
    await callUnchecked(stored ? update : create, { params: { id: stored?.id }, ...withAttachment(changes) });
    toast(t('saved'));
    navigate(LIST);
  }

  return (
    <Form
      schema={schema}
      initial={draftOf(stored)}
      readStored={
        stored && step === 'file'
          ? () => call(api.aiConfigurations.show, { params: { id: stored.id } }).then(draftOf)
          : undefined
      }
      onSubmit={async (values) =>
        step === 'file' ? save(values as ReturnType<typeof draftOf>) : setPlace(place + 1)
      }
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 4 }}
    >
      <LeaveGuard />
      <Stepper activeStep={place} sx={{ mx: -2, mb: 1 }}>
        {steps.map((name) => (
          <Step key={name} aria-current={name === step && 'step'}>
            <StepLabel>{t(name)}</StepLabel>
          </Step>
        ))}
      </Stepper>
      {step === 'subject' && <SubjectStep />}
      {step === 'instructions' && <InstructionsStep />}
      {step === 'file' && <FileStep stored={stored} />}
      {step !== 'subject' && <Notice tone="info">{t('secrecy')}</Notice>}
      {step === 'file' && <FormError />}
      <Stack direction="row" sx={{ justifyContent: 'end', gap: 2 }}>
        {place > 0 && <Button onClick={() => setPlace(place - 1)}>{t('back')}</Button>}
        <SubmitButton>{step === 'file' ? shared('save') : t('next')}</SubmitButton>
      </Stack>
    </Form>
  );
}

function SubjectStep() {
  const t = useTexts(texts);
  const nameModule = useTexts(moduleNames);
  const { rows, query } = useResourceList(queues);
  return (
    <>
      <FieldRow>
        <SelectField
          name="modulo"
          label={t('module')}
          options={aiModules.map((value) => ({ value, label: nameModule(value) }))}
        />
        <TextField name="titulo" label={t('heading')} />
      </FieldRow>
      <SelectField
        name="queueId"
        label={t('queue')}
        hint={t('queueHint')}
        options={optionsOf(rows, t('noQueue'))}
      />
      <RetryNotice query={query} />
    </>
  );
}

function InstructionsStep() {
  const t = useTexts(texts);
  return (
    <>
      <FieldRow>
        <TextField name="prompt" label={t('promptName')} autoFocus />
        <TextField
          name="modelo"
          label={t('model')}
          hint={t('modelHint')}
          slotProps={{ input: { list: 'ai-models' } }}
        />
      </FieldRow>
      <datalist id="ai-models">
        {['gpt-3.5', 'gpt-4', 'Outro'].map((model) => (
          <option key={model}>{model}</option>
        ))}
      </datalist>
      <TextField name="descricaoPrompt" label={t('promptText')} multiline minRows={6} />
    </>
  );
}

function FileStep({ stored }: { stored?: AiConfiguration }) {
  const t = useTexts(texts);
  const isStored =
    typeof useWatch<{ attachment: ChosenFile }, 'attachment'>({ name: 'attachment' }) === 'string';
  return (
    <>
      <FileField name="attachment" label={t('textFile')} hint={t('fileHint')} accept=".txt,text/plain" />
      {isStored && (
        <Box
          tabIndex={0}
          sx={{
            maxHeight: 240,
            overflowY: 'auto',
            p: 3,
            border: hairline,
            borderRadius: 1,
            whiteSpace: 'pre-wrap',
            overflowWrap: 'anywhere',
          }}
        >
          {stored?.fileText}
        </Box>
      )}
    </>
  );
}

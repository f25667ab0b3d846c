import { NO_VOICE, queues, voiceNames, voiceOf, type Prompt } from '@balcao/contracts';
import { Suspense } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { useResourceList } from '../../../client/index.ts';
import {
  FieldRow,
  Notice,
  optionsOf,
  PasswordField,
  RetryNotice,
  SelectField,
  sharedTexts,
  SwitchField,
  TextField,
  useTexts,
} from '../../../ui/index.ts';
import { TryChangesButton } from '../testQuestions/index.ts';
import { ActionFields } from './ActionFields.tsx';
import { texts } from './texts.ts';

export function PromptFields({ row }: { row?: Prompt }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { query, rows } = useResourceList(queues);

  return (
    <>
      {row?.refusesTools && <Notice tone="warning">{t('noToolsNotice')}</Notice>}
      <FieldRow>
        <TextField name="name" label={shared('name')} autoFocus />
        <SelectField name="queueId" label={t('queue')} options={optionsOf(rows, t('chooseQueue'))} />
      </FieldRow>
      <RetryNotice query={query} />
      <TextField
        name="prompt"
        label={t('prompt')}
        hint={t('promptHint')}
        multiline
        minRows={5}
        maxRows={14}
      />
      <Suspense>{row && <TryChangesButton promptId={row.id} />}</Suspense>
      <PasswordField name="apiKey" label={t('apiKey')} placeholder={row && t('keyKept')} />
      <TextField
        name="baseUrl"
        label={t('baseUrl')}
        hint={t('baseUrlHint')}
        placeholder={t('standard')}
        inputMode="url"
      />
      <FieldRow>
        <TextField name="model" label={t('model')} placeholder={t('standard')} />
        <TextField name="transcriptionModel" label={t('transcriptionModel')} placeholder={t('standard')} />
        <TextField name="embeddingModel" label={t('embeddingModel')} placeholder={t('standard')} />
      </FieldRow>
      <FieldRow>
        <TextField name="maxTokens" label={t('maxTokens')} hint={t('maxTokensHint')} type="number" />
        <TextField
          name="temperature"
          label={t('temperature')}
          hint={t('temperatureHint')}
          type="number"
          inputProps={{ step: 0.1 }}
        />
        <TextField name="maxMessages" label={t('maxMessages')} hint={t('maxMessagesHint')} type="number" />
      </FieldRow>
      <SwitchField name="seesPictures" label={t('seesPictures')} hint={t('seesPicturesHint')} />
      <VoiceFields row={row} />
      <ActionFields />
    </>
  );
}

function VoiceFields({ row }: { row?: Prompt }) {
  const t = useTexts(texts);
  const voice = useWatch<{ voice: string }>({ name: 'voice' });
  const { errors } = useFormState();
  const options = [
    { value: NO_VOICE, label: t('inWriting') },
    ...voiceNames.map((name) => ({ value: voiceOf(name), label: t('voiceNamed', { name }) })),
  ];
  // The API takes any of Azure's voices.
  if (row && !options.some(({ value }) => value === row.voice))
    options.push({ value: row.voice, label: row.voice });

  return (
    <>
      <SelectField name="voice" label={t('voice')} options={options} />
      {(voice !== NO_VOICE || errors.voiceKey || errors.voiceRegion) && (
        <FieldRow>
          <PasswordField
            name="voiceKey"
            label={t('voiceKey')}
            placeholder={row?.hasVoiceKey ? t('keyKept') : undefined}
          />
          <TextField name="voiceRegion" label={t('voiceRegion')} hint={t('voiceRegionHint')} />
        </FieldRow>
      )}
    </>
  );
}

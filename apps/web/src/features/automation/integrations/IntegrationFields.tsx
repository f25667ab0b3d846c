import { integrations, integrationTypes, type Integration, type IntegrationType } from '@balcao/contracts';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FieldRow, SelectField, sharedTexts, TextField, useTexts } from '../../../ui/index.ts';
import { DialogflowFields } from './DialogflowFields.tsx';
import { texts, typeNames } from './texts.ts';

const { type: _type, name: _name, ...details } = integrations.draft.shape;

export function IntegrationFields({ row }: { row?: Integration }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { getValues, setValue, clearErrors } = useFormContext();
  const type = useWatch<{ type: IntegrationType }, 'type'>({ name: 'type' });

  // A fault in a field that is now out of sight would stop the form with no word.
  useEffect(() => {
    for (const [name, schema] of Object.entries(details)) {
      if (!schema.safeParse(getValues(name)).success) setValue(name, '');
      clearErrors(name);
    }
  }, [type, getValues, setValue, clearErrors]);

  return (
    <>
      <FieldRow>
        <TextField name="name" label={shared('name')} autoFocus />
        <SelectField
          name="type"
          label={t('type')}
          options={integrationTypes.map((value) => ({ value, label: typeNames[value] }))}
        />
      </FieldRow>
      {type === 'dialogflow' ? (
        <DialogflowFields row={row} />
      ) : (
        <TextField
          name="urlN8N"
          label={t('url')}
          hint={t(type === 'typebot' ? 'typebotUrlHint' : 'urlHint')}
          type="url"
          placeholder="https://"
        />
      )}
      {type === 'typebot' && <TypebotFields />}
    </>
  );
}

function TypebotFields() {
  const t = useTexts(texts);
  const field = (name: keyof typeof details & keyof typeof texts & `typebot${string}`) => ({
    name,
    label: t(name),
  });

  return (
    <>
      <TextField {...field('typebotSlug')} hint={t('slugHint')} />
      <FieldRow>
        <TextField {...field('typebotExpires')} hint={t('expiresHint')} type="number" />
        <TextField {...field('typebotDelayMessage')} hint={t('delayHint')} type="number" />
      </FieldRow>
      <FieldRow>
        <TextField {...field('typebotKeywordFinish')} />
        <TextField {...field('typebotKeywordRestart')} />
      </FieldRow>
      <TextField {...field('typebotUnknownMessage')} multiline maxRows={4} />
      <TextField {...field('typebotRestartMessage')} hint={t('restartHint')} multiline maxRows={4} />
    </>
  );
}

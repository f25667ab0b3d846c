import { webhookTopics, type WebhookTopic } from '@balcao/contracts';
import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { Field, SwitchField, TextField, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function WebhookFields() {
  const t = useTexts(texts);
  const { value: chosen, setValue, frame } = useField<WebhookTopic[]>({ name: 'topics', label: t('topics') });
  const toggle = (toggled: WebhookTopic) =>
    setValue(webhookTopics.filter((topic) => chosen.includes(topic) !== (topic === toggled)));

  return (
    <>
      <TextField name="url" label={t('url')} type="url" placeholder="https://" autoFocus />
      <Field {...frame} error={frame.error && t('chooseOne')} group>
        {webhookTopics.map((topic) => (
          <FormControlLabel
            key={topic}
            checked={chosen.includes(topic)}
            onChange={() => toggle(topic)}
            control={<Checkbox size="small" />}
            label={
              <>
                {t(topic)}{' '}
                <Typography component="span" color="textSecondary">
                  {t(`${topic}Hint`)}
                </Typography>
              </>
            }
          />
        ))}
      </Field>
      <SwitchField name="active" label={t('active')} hint={t('activeHint')} />
    </>
  );
}

import { eventNames, familyNames, familyOf, webhookTopics, type WebhookTopic } from '@balcao/contracts';
import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Field, SwitchField, TextField, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function WebhookFields() {
  const t = useTexts(texts);
  const { value: chosen, setValue, frame } = useField<WebhookTopic[]>({ name: 'topics', label: t('topics') });
  const [showsEach, setShowsEach] = useState(chosen.some((topic) => topic.includes('.')));
  const toggle = (toggled: WebhookTopic) =>
    setValue(webhookTopics.filter((topic) => chosen.includes(topic) !== (topic === toggled)));

  const boxFor = (topic: WebhookTopic, label: ReactNode, isImplied = false) => (
    <FormControlLabel
      key={topic}
      checked={isImplied || chosen.includes(topic)}
      disabled={isImplied}
      onChange={() => toggle(topic)}
      control={<Checkbox size="small" />}
      label={label}
    />
  );

  return (
    <>
      <TextField name="url" label={t('url')} type="url" placeholder="https://" autoFocus />
      <Field {...frame} error={frame.error && t('chooseOne')} group>
        {familyNames.map((family) =>
          boxFor(
            family,
            <>
              {t(family)}{' '}
              <Typography component="span" color="textSecondary">
                {t(`${family}Hint`)}
              </Typography>
            </>,
          ),
        )}
        {showsEach ? (
          <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))', mt: 3 }}>
            {eventNames.map((name) =>
              boxFor(
                name,
                name,
                chosen.some((topic) => topic === familyOf(name)),
              ),
            )}
          </Box>
        ) : (
          <Button
            size="small"
            onClick={() => setShowsEach(true)}
            sx={{ alignSelf: 'start', justifySelf: 'start', mt: 2 }}
          >
            {t('eachEvent')}
          </Button>
        )}
      </Field>
      <SwitchField name="active" label={t('active')} hint={t('activeHint')} />
    </>
  );
}

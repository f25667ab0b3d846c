import { MOST_FILE_OPTIONS } from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { Plus, Trash2 } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import {
  ActionIcon,
  FileField,
  hairline,
  sharedTexts,
  TextField,
  useTexts,
  type ChosenFile,
} from '../../../ui/index.ts';
import { texts } from './texts.ts';

export interface OptionValues {
  id?: number;
  name: string;
  file: ChosenFile;
}

export function FileListFields() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { fields, append, remove } = useFieldArray({ name: 'options' });
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <TextField
        name="message"
        label={t('message')}
        hint={t('messageHint')}
        multiline
        minRows={2}
        maxRows={8}
      />
      {fields.map(({ id }, place) => (
        <Stack key={id} sx={{ gap: 2, pt: 4, borderTop: hairline }}>
          <Stack direction="row" sx={{ alignItems: 'end', gap: 2 }}>
            <TextField name={`options.${place}.name`} label={t('optionName', { place: place + 1 })} />
            <ActionIcon
              label={t('removeOption', { place: place + 1 })}
              icon={Trash2}
              onClick={() => remove(place)}
            />
          </Stack>
          <FileField
            name={`options.${place}.file`}
            label={t('optionFile', { place: place + 1 })}
            onlyReplaced
          />
        </Stack>
      ))}
      <Button
        startIcon={<Plus />}
        disabled={fields.length >= MOST_FILE_OPTIONS}
        onClick={() => append({ name: '', file: null })}
        sx={{ justifySelf: 'start' }}
      >
        {t('addOption')}
      </Button>
    </>
  );
}

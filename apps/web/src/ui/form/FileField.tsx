import { Button, Stack, Typography } from '@mui/material';
import { Paperclip, X } from 'lucide-react';
import { useRef } from 'react';
import { ActionIcon } from '../ActionIcon.tsx';
import { useTexts, type Texts } from '../useTexts.ts';
import { Field, useField, type FieldProps } from './Field.tsx';

/** A file to upload, the name of the one already stored, or none. */
export type ChosenFile = File | string | null;

const texts = {
  choose: { pt: 'Escolher arquivo', en: 'Choose a file', es: 'Elegir archivo' },
  remove: { pt: 'Remover {name}', en: 'Remove {name}', es: 'Quitar {name}' },
} satisfies Texts;

interface Props extends FieldProps {
  accept?: string;
  /** It offers no way back to no file. */
  onlyReplaced?: boolean;
}

export function FileField({ accept, onlyReplaced, ...props }: Props) {
  const t = useTexts(texts);
  const { value, setValue, frame } = useField<ChosenFile>(props);
  const picker = useRef<HTMLInputElement>(null);
  const name = value instanceof File ? value.name : value;
  return (
    <Field {...frame} group>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
        <Button startIcon={<Paperclip />} onClick={() => picker.current?.click()} sx={{ flexShrink: 0 }}>
          {t('choose')}
        </Button>
        {name && <Typography noWrap>{name}</Typography>}
        {name && !onlyReplaced && (
          <ActionIcon label={t('remove', { name })} icon={X} onClick={() => setValue(null)} />
        )}
      </Stack>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          setValue(target.files?.[0] ?? value);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </Field>
  );
}

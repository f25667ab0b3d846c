import { api, type StepOf } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import { call } from '../../../../client/index.ts';
import { ActionIcon, Field, useField, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

type Files = StepOf<'message'>['files'];

const MOST_FILES = 5;

export function FilesField({ flowId }: { flowId: number }) {
  const t = useTexts(texts);
  const form = useFormContext<{ files: Files }>();
  const { value: files, setValue, frame } = useField<Files>({ name: 'files', label: t('files') });
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, isPending, error } = useMutation({
    async mutationFn(file: File) {
      const added = await call(api.flows.addFile, { params: { id: flowId }, upload: { files: [file] } });
      // It takes the place of one that an import left behind.
      const others = form.getValues('files').filter(({ id, name }) => id !== null || name !== added.name);
      form.setValue('files', [...others, added]);
    },
  });

  return (
    <Field {...frame} error={error?.message} group>
      {files.map(({ id, name }, place) => (
        <Stack key={place} direction="row" sx={{ alignItems: 'center', gap: 2, mb: 1 }}>
          <Typography
            noWrap
            color={id === null ? 'error' : undefined}
            sx={{ flex: 1, contain: 'inline-size' }}
          >
            {name}
          </Typography>
          <ActionIcon
            label={t('remove', { name })}
            icon={X}
            onClick={() => setValue(files.toSpliced(place, 1))}
          />
        </Stack>
      ))}
      <Button
        startIcon={<Paperclip />}
        loading={isPending}
        disabled={files.length >= MOST_FILES}
        onClick={() => picker.current?.click()}
        sx={{ alignSelf: 'start' }}
      >
        {t('addFile')}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) mutate(target.files[0]);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </Field>
  );
}

import { api, type SequenceStep } from '@balcao/contracts';
import { Button, FormHelperText, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Paperclip, X } from 'lucide-react';
import { useRef } from 'react';
import { call } from '../../../client/index.ts';
import { ActionIcon, useField, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function StepFile({ name }: { name: string }) {
  const t = useTexts(texts);
  const { value: file, setValue } = useField<SequenceStep['file']>({ name, label: t('addFile') });
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (chosen: File) => call(api.sequences.addFile, { upload: { files: [chosen] } }),
    onSuccess: (added) => setValue(added),
  });

  return file ? (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
      <Paperclip />
      <Typography noWrap sx={{ flex: 1, contain: 'inline-size' }}>
        {file.name}
      </Typography>
      <ActionIcon label={t('removeFile', { name: file.name })} icon={X} onClick={() => setValue(null)} />
    </Stack>
  ) : (
    <div>
      <Button
        variant="text"
        size="small"
        startIcon={<Paperclip />}
        loading={isPending}
        onClick={() => picker.current?.click()}
      >
        {t('addFile')}
      </Button>
      {error && (
        <FormHelperText error role="alert">
          {error.message}
        </FormHelperText>
      )}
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
    </div>
  );
}

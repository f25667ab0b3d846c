import { api, type KnowledgeSource } from '@balcao/contracts';
import { Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { Check, Paperclip, X } from 'lucide-react';
import { useRef, type DragEvent } from 'react';
import { useFormContext } from 'react-hook-form';
import { call, randomId } from '../../../../client/index.ts';
import { ActionIcon, color, Field, useField, useTexts } from '../../../../ui/index.ts';
import { ACCEPTED, MOST_MEGABYTES } from './sendFile.ts';
import { texts } from './texts.ts';

export interface Upload {
  key: string;
  file: File;
  /** Left beside the new one, last month's prices would go on answering. */
  namesake?: KnowledgeSource;
  replaces: boolean;
}

async function uploadOf(file: File): Promise<Upload> {
  const found = await call(api.knowledgeSources.list, {
    query: { searchParam: file.name.slice(-200) },
  }).catch(() => undefined);
  const namesake = found?.sources.find(({ kind, fileName }) => kind === 'file' && fileName === file.name);
  return { key: randomId(), file, namesake, replaces: true };
}

export function FilesField({ sent, refusals }: { sent: string[]; refusals: Record<string, string> }) {
  const t = useTexts(texts);
  const { getValues } = useFormContext<{ uploads: Upload[] }>();
  const { value, setValue, frame } = useField<Upload[]>({
    name: 'uploads',
    label: t('files'),
    hint: t('filesHint', { megabytes: MOST_MEGABYTES }),
  });
  const picker = useRef<HTMLInputElement>(null);

  async function add(files: FileList | null) {
    const added = await Promise.all([...(files ?? [])].map(uploadOf));
    const others = getValues('uploads').filter(
      ({ file }) => !added.some((one) => one.file.name === file.name),
    );
    setValue([...others, ...added]);
  }

  function follow(event: DragEvent) {
    event.preventDefault();
    if (event.type === 'drop') void add(event.dataTransfer.files);
  }

  return (
    <Field {...frame} group>
      <Stack
        onDragOver={follow}
        onDrop={follow}
        sx={{ gap: 2, p: 3, borderRadius: 1, border: `1px dashed ${color('control.border')}` }}
      >
        {value.map((upload) => {
          const { key, file, namesake, replaces } = upload;
          const change = (into: Upload[]) => setValue(value.flatMap((one) => (one === upload ? into : one)));
          return (
            <div key={key}>
              <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
                <Typography noWrap sx={{ flex: 1, fontWeight: 500, contain: 'inline-size' }}>
                  {file.name}
                </Typography>
                {sent.includes(key) ? (
                  <Check />
                ) : (
                  <ActionIcon
                    label={t('removeFile', { name: file.name })}
                    icon={X}
                    onClick={() => change([])}
                  />
                )}
              </Stack>
              {refusals[key] && <Typography color="error">{refusals[key]}</Typography>}
              {namesake && (
                <FormControlLabel
                  label={t('replaces', { title: namesake.title })}
                  control={
                    <Checkbox
                      size="small"
                      checked={replaces}
                      onChange={() => change([{ ...upload, replaces: !replaces }])}
                    />
                  }
                />
              )}
            </div>
          );
        })}
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2 }}>
          <Button startIcon={<Paperclip />} onClick={() => picker.current?.click()}>
            {t('chooseFiles')}
          </Button>
          <Typography color="textSecondary">{t('dropFiles')}</Typography>
        </Stack>
      </Stack>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={ACCEPTED}
        onChange={({ target }) => {
          void add(target.files);
          // So that choosing the same file again is a change.
          target.value = '';
        }}
      />
    </Field>
  );
}

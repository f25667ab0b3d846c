import { api, type TagLabel } from '@balcao/contracts';
import { IconButton, Stack } from '@mui/material';
import { X } from 'lucide-react';
import { call } from '../../../client/index.ts';
import { DotLabel, hairline, Notice, touch, useTexts } from '../../../ui/index.ts';
import { TagInput } from './TagInput.tsx';
import { texts } from './texts.ts';

export type TagChange = (ids: number[]) => number[] | Promise<number[]>;

interface Props {
  label: string;
  addLabel: string;
  tags: TagLabel[];
  error: Error | null;
  autoFocus?: boolean;
  /** Without it, the tags are only shown. */
  onChange?: (change: TagChange) => void;
}

/** The tags of a ticket or of a contact. */
export function TagEditor({ label, addLabel, tags, error, autoFocus, onChange }: Props) {
  const t = useTexts(texts);
  const create = (name: string) => call(api.tags.create, { body: { name } });
  return (
    <Stack sx={{ gap: 2 }}>
      {tags.length > 0 && (
        <Stack
          component="ul"
          direction="row"
          aria-label={label}
          sx={{ flexWrap: 'wrap', gap: 1, m: 0, p: 0 }}
        >
          {tags.map((tag) => (
            <Stack
              key={tag.id}
              component="li"
              direction="row"
              sx={{
                alignItems: 'center',
                maxWidth: '100%',
                pl: 2,
                pr: onChange ? 0 : 2,
                border: hairline,
                borderRadius: 1,
              }}
            >
              <DotLabel {...tag} />
              {onChange && (
                <IconButton
                  aria-label={t('removeTag', { name: tag.name })}
                  onClick={() => onChange((ids) => ids.filter((id) => id !== tag.id))}
                  sx={{ width: 24, height: 24, [touch]: { width: 36, height: 36 } }}
                >
                  <X style={{ width: 12, height: 12 }} />
                </IconButton>
              )}
            </Stack>
          ))}
        </Stack>
      )}
      {onChange && (
        <TagInput
          label={addLabel}
          autoFocus={autoFocus}
          taken={tags}
          onPick={(tag) => onChange(async (ids) => [...ids, ('id' in tag ? tag : await create(tag.name)).id])}
        />
      )}
      {error && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}

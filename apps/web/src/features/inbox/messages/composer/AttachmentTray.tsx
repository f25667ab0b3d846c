import { Box, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useCallback } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { ActionIcon, hairline, useTexts } from '../../../../ui/index.ts';
import { writeSize } from '../content/writeMedia.ts';
import { kindIcons } from '../MessagePreview.tsx';
import { kindOfFile } from '../outbox/unsent.ts';
import { texts } from './texts.ts';
import type { Attachments } from './useAttachments.ts';

const thumbnail = { width: 56, height: 56, flexShrink: 0, borderRadius: 1, bgcolor: 'action.hover' };

export default function AttachmentTray({
  attachments,
  isLetter,
}: {
  attachments: Attachments;
  isLetter: boolean;
}) {
  const t = useTexts(texts);
  const language = useLanguage();
  const { files, asDocument, change, remove } = attachments;
  return (
    <Box sx={{ px: 2, pt: 2 }}>
      <Stack
        component="ul"
        direction="row"
        aria-label={t('attachments')}
        sx={{ gap: 2, m: 0, p: 0, overflowX: 'auto', listStyle: 'none' }}
      >
        {files.map((file, index) => (
          <Stack
            key={index}
            component="li"
            direction="row"
            sx={{
              alignItems: 'center',
              gap: 2,
              flexShrink: 0,
              width: 240,
              p: 1,
              border: hairline,
              borderRadius: '8px',
            }}
          >
            <Preview file={file} />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Typography noWrap title={file.name} sx={{ fontWeight: 500 }}>
                {file.name}
              </Typography>
              <Typography variant="caption" color="textSecondary">
                {writeSize(file.size, language)}
              </Typography>
            </Box>
            <ActionIcon label={t('removeNamed', { name: file.name })} icon={X} onClick={() => remove(file)} />
          </Stack>
        ))}
      </Stack>
      {!isLetter && files.some((file) => kindOfFile(file) !== 'application') && (
        <FormControlLabel
          label={t('asDocument')}
          control={
            <Checkbox checked={asDocument} onChange={(_event, checked) => change({ asDocument: checked })} />
          }
          sx={{ ml: -1, mb: -2, color: 'text.secondary' }}
        />
      )}
    </Box>
  );
}

function Preview({ file }: { file: File }) {
  const show = useCallback(
    (element: HTMLImageElement | HTMLVideoElement) => {
      const url = URL.createObjectURL(file);
      element.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  const kind = kindOfFile(file);
  const cropped = { ...thumbnail, objectFit: 'cover' };
  if (kind === 'image') return <Box component="img" ref={show} alt="" sx={cropped} />;
  if (kind === 'video') return <Box component="video" ref={show} muted aria-hidden sx={cropped} />;
  const Icon = kindIcons[kind === 'audio' ? kind : 'application'];
  return (
    <Box sx={{ ...thumbnail, display: 'grid', placeItems: 'center', color: 'text.secondary' }}>
      <Icon />
    </Box>
  );
}

import { api, can, type TimelineEntry } from '@balcao/contracts';
import { Box, Stack, Typography } from '@mui/material';
import { Lock, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { call, useUser } from '../../../../client/index.ts';
import {
  ActionIcon,
  color,
  ConfirmDialog,
  sharedTexts,
  tint,
  toast,
  useDates,
  useTexts,
} from '../../../../ui/index.ts';
import { FormattedText } from '../formatting/FormattedText.tsx';
import { followTimeline } from '../threadCache.ts';
import { texts } from './texts.ts';
import { nameOfActor } from './nameOfActor.ts';

const shape = {
  border: `1px solid color-mix(in srgb, ${color('warning.main')} 40%, transparent)`,
  bgcolor: tint('warning.main'),
  maxWidth: 'min(600px, 85%)',
  px: 3,
  py: 1.5,
  borderRadius: '12px',
};

export function Note({ entry }: { entry: TimelineEntry }) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const dates = useDates();
  const me = useUser();
  const [confirming, setConfirming] = useState(false);
  const { id, actor, text, createdAt } = entry;

  async function remove() {
    await call(api.timeline.removeNote, { params: { id } });
    followTimeline({ action: 'delete', entry });
    toast(t('noteDeleted'));
  }

  return (
    <Stack role="note" sx={{ alignItems: 'flex-end', pt: 2 }}>
      <Box sx={shape}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 1, minHeight: 24, typography: 'caption' }}>
          <Box component={Lock} sx={{ color: 'warning.main', '&&': { width: 12, height: 12 } }} />
          <Box sx={{ color: 'warning.main', fontWeight: 600, flexShrink: 0 }}>{t('note')}</Box>
          {actor && (
            <Typography variant="inherit" noWrap sx={{ color: 'text.secondary' }}>
              · {nameOfActor(actor)}
            </Typography>
          )}
          <Box sx={{ flex: 1, color: 'text.secondary', whiteSpace: 'nowrap' }}>
            · <time dateTime={createdAt}>{dates.time(createdAt)}</time>
          </Box>
          {(actor?.id === me.id || can(me, 'notes.deleteAny')) && (
            <ActionIcon
              label={t('deleteNote')}
              icon={Trash2}
              onClick={() => setConfirming(true)}
              sx={{ my: -2.5, mr: -2, '& .lucide': { width: 14, height: 14 } }}
            />
          )}
        </Stack>
        <FormattedText text={text} />
      </Box>
      {confirming && (
        <ConfirmDialog
          title={t('deleteNote')}
          text={t('deleteNoteQuestion')}
          confirmLabel={shared('delete')}
          onConfirm={remove}
          onClose={() => setConfirming(false)}
        />
      )}
    </Stack>
  );
}

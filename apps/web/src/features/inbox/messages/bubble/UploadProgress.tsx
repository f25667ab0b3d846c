import { LinearProgress, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useStore, type Store } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { discard } from '../outbox/outbox.ts';
import type { Unsent } from '../outbox/unsent.ts';
import { texts } from '../texts.ts';
import { RowButton } from './parts.ts';

export function UploadProgress({ unsent, progress }: { unsent: Unsent; progress: Store<number> }) {
  const t = useTexts(texts);
  const percent = Math.round(useStore(progress) * 100);
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, minHeight: 28 }}>
      <LinearProgress
        variant="determinate"
        value={percent}
        aria-label={t('pending')}
        sx={{ flex: 1, borderRadius: 1 }}
      />
      <Typography variant="caption" color="textSecondary">
        {percent}%
      </Typography>
      {/* Once all of it has gone, cancelling would hide a message that is sent anyway. */}
      {percent < 100 && (
        <RowButton aria-label={t('cancelUpload')} title={t('cancelUpload')} onClick={() => discard(unsent)}>
          <X />
        </RowButton>
      )}
    </Stack>
  );
}

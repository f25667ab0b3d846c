import type { ImportReport } from '@balcao/contracts';
import { LinearProgress, Stack, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

interface Props {
  /** Once the server has told of it. */
  run?: ImportReport;
  file?: File;
  uploaded: number;
}

export function ImportProgress({ run, file, uploaded }: Props) {
  const t = useTexts(texts);
  const language = useLanguage();
  const isUploading = !run && file && uploaded < 1;
  const share = run?.total ? run.handled / run.total : isUploading ? uploaded : undefined;
  const status = run?.total
    ? t('rowsOf', {
        handled: run.handled.toLocaleString(language),
        total: run.total.toLocaleString(language),
      })
    : t(isUploading ? 'uploading' : 'reading');
  return (
    <Stack sx={{ gap: 2, py: 2 }}>
      <Stack direction="row" sx={{ gap: 3, justifyContent: 'space-between' }}>
        <Typography noWrap sx={{ fontWeight: 500 }}>
          {run?.fileName ?? file?.name ?? t('addressBook')}
        </Typography>
        <Typography color="textSecondary" sx={{ flexShrink: 0, fontVariantNumeric: 'tabular-nums' }}>
          {status}
        </Typography>
      </Stack>
      <LinearProgress
        aria-label={t('progress')}
        variant={share === undefined ? 'indeterminate' : 'determinate'}
        value={(share ?? 0) * 100}
        sx={{ height: 6, borderRadius: 1, bgcolor: 'divider' }}
      />
      <Typography color="textSecondary">{t('mayClose')}</Typography>
    </Stack>
  );
}

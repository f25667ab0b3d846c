import type { Subscription } from '@balcao/contracts';
import { LinearProgress, Stack, Typography } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { writeSize } from '../../inbox/messages/index.ts';
import { Facts } from './Facts.tsx';
import { texts } from './texts.ts';

export function StorageMeter({ usedBytes, allowedBytes }: Subscription['storage']) {
  const t = useTexts(texts);
  const language = useLanguage();
  const share = usedBytes < allowedBytes ? usedBytes / allowedBytes : 1;
  const sizes = { used: writeSize(usedBytes, language), allowed: writeSize(allowedBytes, language) };
  return (
    <Stack sx={{ gap: 2 }}>
      <Facts facts={[[t('storage'), t('storageUsed', sizes)]]} />
      <LinearProgress
        variant="determinate"
        value={100 * share}
        color={share === 1 ? 'error' : share >= 0.9 ? 'warning' : 'primary'}
        aria-label={t('storage')}
        sx={{ borderRadius: 1 }}
      />
      <Typography variant="caption" color={share === 1 ? 'error' : 'textSecondary'}>
        {t(share === 1 ? 'storageFull' : 'storageHint')}
      </Typography>
    </Stack>
  );
}

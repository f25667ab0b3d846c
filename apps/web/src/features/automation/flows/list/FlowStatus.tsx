import type { Flow } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function FlowStatus({ flow: { version, hasChanges } }: { flow: Flow }) {
  const t = useTexts(texts);
  return (
    <Typography component="span" variant="inherit" color="textSecondary">
      {version === null ? t('neverPublished') : t('version', { version })}
      {version !== null && hasChanges && (
        <>
          {' · '}
          <Typography component="span" variant="inherit" color="warning">
            {t('hasChanges')}
          </Typography>
        </>
      )}
    </Typography>
  );
}

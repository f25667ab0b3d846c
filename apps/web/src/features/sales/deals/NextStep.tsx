import { writeDay, type Deal } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export function NextStep({ deal: { nextStep, nextStepOn, isOverdue } }: { deal: Deal }) {
  const t = useTexts(texts);
  if (!nextStep && !nextStepOn) return null;
  return (
    <Typography
      variant="caption"
      component="p"
      noWrap
      color={isOverdue ? 'error' : 'textSecondary'}
      sx={{ contain: 'inline-size' }}
    >
      {[isOverdue && t('overdue'), nextStepOn && writeDay(nextStepOn).slice(0, 'dd/MM'.length), nextStep]
        .filter(Boolean)
        .join(' · ')}
    </Typography>
  );
}

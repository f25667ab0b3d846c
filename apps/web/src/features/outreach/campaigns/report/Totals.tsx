import { outcomeNames, type CampaignReport, type Outcome } from '@balcao/contracts';
import { Box, ButtonBase, Typography } from '@mui/material';
import { useLanguage } from '../../../../client/index.ts';
import { focusRing, hairline, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const USUAL: Outcome[] = ['waiting', 'sent', 'delivered', 'read', 'replied', 'failed', 'optedOut'];
const WITH_CONFIRMATION = USUAL.toSpliced(1, 0, 'asked', 'declined');

const card = {
  display: 'grid',
  justifyContent: 'start',
  justifyItems: 'start',
  gap: 1,
  p: 3,
  border: hairline,
  borderRadius: '10px',
  bgcolor: 'background.paper',
  '&:hover': { bgcolor: 'action.hover' },
  '&:focus-visible': focusRing,
  '&[aria-pressed=true]': { borderColor: 'primary.main', bgcolor: 'action.selected' },
};

interface Props {
  report: CampaignReport;
  chosen?: Outcome;
  onChoose: (outcome?: Outcome) => void;
}

/** Each total also narrows the list below to those it counts. */
export function Totals({ report: { campaign, counts, total }, chosen, onChoose }: Props) {
  const t = useTexts({ ...texts, ...outcomeNames });
  const language = useLanguage();
  const held: Outcome[] = counts.held > 0 || chosen === 'held' ? ['held'] : [];
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fit, minmax(116px, 1fr))' }}>
      {[undefined, ...(campaign.confirmation ? WITH_CONFIRMATION : USUAL), ...held].map((outcome) => (
        <ButtonBase
          key={outcome ?? ''}
          aria-pressed={outcome === chosen}
          onClick={() => onChoose(outcome)}
          sx={card}
        >
          <Typography variant="caption" color="textSecondary" noWrap>
            {t(outcome ?? 'everyone')}
          </Typography>
          <Typography component="span" variant="h1" sx={{ fontVariantNumeric: 'tabular-nums' }}>
            {(outcome ? counts[outcome] : total).toLocaleString(language)}
          </Typography>
        </ButtonBase>
      ))}
    </Box>
  );
}

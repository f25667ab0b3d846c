import type { TicketStatus } from '@balcao/contracts';
import { Box, Tab, Tabs } from '@mui/material';
import { CountBadge, hairline, touch, useTexts } from '../../../ui/index.ts';
import { texts } from '../texts.ts';

interface Props {
  status: TicketStatus;
  counts?: Record<TicketStatus, number>;
  onChange: (status: TicketStatus) => void;
}

const segmented = {
  p: 0.5,
  borderRadius: '8px',
  bgcolor: 'action.hover',
  '& .MuiTabs-indicator': { display: 'none' },
  '& .MuiTab-root': { minHeight: 28, borderRadius: 1, [touch]: { minHeight: 40 } },
  '& .Mui-selected': { bgcolor: 'background.paper' },
};

export function StatusTabs({ status, counts, onChange }: Props) {
  const t = useTexts(texts);
  const label = (name: TicketStatus | 'unclosed', count?: number) => (
    <>
      {t(name)} {count !== undefined && <CountBadge count={count} strong={name === 'pending' && count > 0} />}
    </>
  );
  const closed = status === 'closed';
  return (
    <>
      <Tabs
        value={closed ? 'closed' : 'open'}
        onChange={(_event, next: TicketStatus) => onChange(next)}
        sx={{ flexShrink: 0, px: 1, borderBottom: hairline }}
      >
        <Tab value="open" label={label('unclosed', counts && counts.open + counts.pending)} />
        <Tab value="closed" label={label('closed', counts?.closed)} />
      </Tabs>
      {!closed && (
        <Box sx={{ p: 2, borderBottom: hairline }}>
          <Tabs
            variant="fullWidth"
            aria-label={t('unclosed')}
            value={status}
            onChange={(_event, next: TicketStatus) => onChange(next)}
            sx={segmented}
          >
            <Tab value="open" label={label('open', counts?.open)} />
            <Tab value="pending" label={label('pending', counts?.pending)} />
          </Tabs>
        </Box>
      )}
    </>
  );
}

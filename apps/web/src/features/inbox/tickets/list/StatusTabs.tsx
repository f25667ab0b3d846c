import { Box, Stack, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { CountBadge, hairline, touch, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import type { ListTab } from './listChoices.ts';

interface Props {
  tab: ListTab;
  counts?: Record<Exclude<ListTab, 'search'>, number>;
  tool: ReactNode;
  onChange: (tab: ListTab) => void;
}

const unclosedTabs = ['open', 'pending', 'snoozed'] as const;

const underlined = { flex: 1, '& .MuiTab-root': { minHeight: 40, px: 2, [touch]: { minHeight: 44 } } };
const segmented = {
  p: 0.5,
  borderRadius: '8px',
  bgcolor: 'action.hover',
  '& .MuiTabs-indicator': { display: 'none' },
  '& .MuiTab-root': {
    flex: 'auto',
    gap: 1,
    minHeight: 26,
    px: 1,
    borderRadius: 1,
    [touch]: { minHeight: 40 },
  },
  '& .Mui-selected': { bgcolor: 'background.paper' },
};

export function StatusTabs({ tab, counts, tool, onChange }: Props) {
  const t = useTexts(texts);
  const label = (name: ListTab | 'unclosed', count?: number, most = 999) => (
    <>
      {t(name)}{' '}
      {count !== undefined && (
        <CountBadge count={count} most={most} strong={name === 'pending' && count > 0} />
      )}
    </>
  );
  const unclosed = tab !== 'closed' && tab !== 'search';
  return (
    <>
      <Stack direction="row" sx={{ alignItems: 'center', px: 2, borderBottom: hairline }}>
        <Tabs
          value={unclosed ? 'open' : tab}
          onChange={(_event, next: ListTab) => onChange(next)}
          sx={underlined}
        >
          <Tab value="open" label={label('unclosed', counts && counts.open + counts.pending)} />
          <Tab value="closed" label={label('closed', counts?.closed)} />
          <Tab value="search" label={label('search')} />
        </Tabs>
        {tool}
      </Stack>
      {unclosed && (
        <Box sx={{ px: 2, py: 1.5, borderBottom: hairline }}>
          <Tabs
            aria-label={t('unclosed')}
            value={tab}
            onChange={(_event, next: ListTab) => onChange(next)}
            sx={segmented}
          >
            {unclosedTabs.map((name) => (
              <Tab key={name} value={name} label={label(name, counts?.[name], 99)} />
            ))}
          </Tabs>
        </Box>
      )}
    </>
  );
}

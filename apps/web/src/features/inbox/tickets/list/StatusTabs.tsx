import { Box, Tab, Tabs } from '@mui/material';
import { Search } from 'lucide-react';
import { CountBadge, hairline, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { choose, listTabs, type ListTab } from './listChoices.ts';

interface Props {
  tab: ListTab;
  counts?: Record<Exclude<ListTab, 'search'>, number>;
}

/** Each count stands above its word, so that all five fit in one row. */
const stacked = {
  flexShrink: 0,
  px: 1,
  borderBottom: hairline,
  '& .MuiTab-root': {
    flex: 'auto',
    flexDirection: 'column-reverse',
    gap: 0,
    minHeight: 48,
    px: 0.5,
    fontSize: 12,
  },
};

export function StatusTabs({ tab, counts }: Props) {
  const t = useTexts(texts);
  const above = (name: ListTab) =>
    name === 'search' ? (
      <Search />
    ) : (
      counts && <CountBadge count={counts[name]} strong={name === 'pending' && counts.pending > 0} />
    );

  return (
    <Tabs value={tab} onChange={(_event, next: ListTab) => choose({ tab: next })} sx={stacked}>
      {listTabs.map((name) => (
        <Tab
          key={name}
          value={name}
          label={
            <>
              {t(name)}{' '}
              <Box component="span" sx={{ display: 'flex', alignItems: 'center', height: 18 }}>
                {above(name)}
              </Box>
            </>
          }
        />
      ))}
    </Tabs>
  );
}

import { Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { hairline, onePane, useTexts } from '../../ui/index.ts';
import { texts } from './texts.ts';

const keyboardUp = '@media (max-height: 500px)';

/** On a narrow screen, switches between the list and the last ticket opened. */
export function PaneTabs({ uuid }: { uuid?: string }) {
  const t = useTexts(texts);
  const navigate = useNavigate();
  const [lastUuid, setLastUuid] = useState(uuid);
  if (uuid && uuid !== lastUuid) setLastUuid(uuid);
  return (
    <Tabs
      variant="fullWidth"
      value={uuid ? 'ticket' : 'list'}
      onChange={(_event, pane) => void navigate(pane === 'list' ? '/tickets' : `/tickets/${lastUuid}`)}
      sx={{
        display: 'none',
        flexShrink: 0,
        borderTop: hairline,
        '& .MuiTabs-indicator': { top: 0 },
        [onePane]: { display: 'flex' },
        [keyboardUp]: { display: 'none' },
      }}
    >
      <Tab value="list" label={t('title')} />
      <Tab value="ticket" label={t('ticket')} disabled={!lastUuid} />
    </Tabs>
  );
}

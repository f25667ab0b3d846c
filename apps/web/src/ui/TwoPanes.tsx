import { Box, Stack, Tab, Tabs, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { navigate } from '../client/index.ts';
import { Logo } from './Logo.tsx';
import { PageTitle } from './Page.tsx';
import { hairline, onePane, visuallyHidden } from './theme/tokens.ts';

const keyboardUp = '@media (max-height: 500px)';

/** With room for one pane the other is hidden, not removed, so that the list keeps its position. */
const alone = (shown: boolean) => ({
  position: 'absolute',
  inset: 0,
  width: 'auto',
  border: 0,
  visibility: shown ? 'visible' : 'hidden',
  opacity: Number(shown),
});

interface Props {
  title: string;
  /** The list's address. An item's is its uuid below that. */
  path: string;
  uuid?: string;
  tabs: { list: string; item: string };
  list: ReactNode;
  /** With `advice` below it, shown while there are no children. */
  placeholder: string;
  advice?: ReactNode;
  children: ReactNode;
}

/** A list beside its open item. On a narrow screen, tabs switch between the list and the last item opened. */
export function TwoPanes({ title, path, uuid, tabs, list, placeholder, advice, children }: Props) {
  const [lastUuid, setLastUuid] = useState(uuid);
  if (uuid && uuid !== lastUuid) setLastUuid(uuid);

  return (
    <>
      <PageTitle>{title}</PageTitle>
      <Box component="h1" sx={visuallyHidden}>
        {title}
      </Box>
      <Stack direction="row" sx={{ flex: 1, minHeight: 0, position: 'relative' }}>
        <Stack sx={{ width: 352, flexShrink: 0, borderRight: hairline, [onePane]: alone(!uuid) }}>
          {list}
        </Stack>
        <Stack sx={{ flex: 1, minWidth: 0, bgcolor: 'background.paper', [onePane]: alone(Boolean(uuid)) }}>
          {children || (
            <Stack sx={{ flex: 1, alignItems: 'center', justifyContent: 'center', gap: 4 }}>
              <Logo size={40} />
              <Typography color="textSecondary">{placeholder}</Typography>
              {advice}
            </Stack>
          )}
        </Stack>
      </Stack>
      <Tabs
        variant="fullWidth"
        value={uuid ? 'item' : 'list'}
        onChange={(_event, pane) => navigate(pane === 'list' ? path : `${path}/${lastUuid}`)}
        sx={{
          display: 'none',
          flexShrink: 0,
          borderTop: hairline,
          '& .MuiTabs-indicator': { top: 0 },
          [onePane]: { display: 'flex' },
          [keyboardUp]: { display: 'none' },
        }}
      >
        <Tab value="list" label={tabs.list} />
        <Tab value="item" label={tabs.item} disabled={!lastUuid} />
      </Tabs>
    </>
  );
}

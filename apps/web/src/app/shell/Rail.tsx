import { VERSION } from '@balcao/contracts';
import { Box, Stack, styled, Typography } from '@mui/material';
import { useMemo } from 'react';
import { useLanguage, useUser } from '../../client/index.ts';
import { hairline, HEADER_HEIGHT, Logo, sections, useTexts, visuallyHidden } from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { texts } from '../texts.ts';
import { MenuLink, useCurrentScreen } from './MenuLink.tsx';

const Entry = styled(MenuLink)({
  flexDirection: 'column',
  justifyContent: 'center',
  gap: 3,
  padding: '8px 0',
  fontSize: 11,
  lineHeight: '14px',
  letterSpacing: -0.1,
  '& > .lucide': { width: 18, height: 18 },
});

/** The sections, each leading to its first screen. Collapsed, it has only their icons. */
export function Rail({ expanded }: { expanded: boolean }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const current = useCurrentScreen()?.section;

  // Opening a ticket changes the address, and need not draw this again.
  return useMemo(
    () => (
      <Stack
        component="nav"
        aria-label={t('menu')}
        sx={{ width: expanded ? 96 : 52, flexShrink: 0, borderRight: hairline }}
      >
        <Stack
          title={user.branding.name}
          sx={{ alignItems: 'center', justifyContent: 'center', height: HEADER_HEIGHT, flexShrink: 0 }}
        >
          <Logo size={28} width={expanded ? 80 : 40} />
        </Stack>
        <Stack sx={{ flex: 1, gap: 0.5, overflowY: 'auto', px: 1, py: 1 }}>
          {[...Map.groupBy(screensInMenu(user), ({ section }) => section)].map(([section, screens]) => (
            <Entry
              key={section.order}
              data-tooltip={expanded ? undefined : section.label[language]}
              data-tooltip-side="right"
              to={screens[0]?.path ?? '/'}
              aria-current={section === current || undefined}
              sx={section === sections.settings ? { mt: 'auto' } : undefined}
            >
              <section.icon />
              <Box component="span" sx={expanded ? undefined : visuallyHidden}>
                {section.label[language]}
              </Box>
              <Box
                component="span"
                sx={{
                  display: 'flex',
                  position: 'absolute',
                  top: 2,
                  left: 'calc(50% + 8px)',
                  scale: '0.8',
                }}
              >
                {screens.map(({ path, badge: Badge }) => Badge && <Badge key={path} />)}
              </Box>
            </Entry>
          ))}
        </Stack>
        <Typography variant="caption" color="textSecondary" sx={{ py: 2, textAlign: 'center' }}>
          {VERSION}
        </Typography>
      </Stack>
    ),
    [t, language, user, current, expanded],
  );
}

import { VERSION } from '@balcao/contracts';
import { Box, Stack, Tooltip, Typography } from '@mui/material';
import { useLanguage, useUser } from '../../client/index.ts';
import { hairline, HEADER_HEIGHT, Logo, useTexts, visuallyHidden } from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { texts } from '../texts.ts';
import { MenuLink } from './MenuLink.tsx';

export function SideMenu({ expanded, onNavigate }: { expanded: boolean; onNavigate?: () => void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const screens = screensInMenu(useUser());
  const sections = [...new Set(screens.map(({ section }) => section))];

  return (
    <Stack component="nav" aria-label={t('menu')} sx={{ width: expanded ? 224 : 56, height: '100%' }}>
      <Stack direction="row" sx={{ alignItems: 'center', gap: 2, height: HEADER_HEIGHT, px: 4 }}>
        <Logo />
        {expanded && (
          <Typography variant="h2" component="span">
            Balcão
          </Typography>
        )}
      </Stack>
      <Box sx={{ flex: 1, overflowY: 'auto', p: 2 }}>
        {sections.map((section) => (
          <Stack key={section.order} sx={{ gap: 0.5 }}>
            {section.label && expanded && (
              <Typography variant="caption" color="textSecondary" sx={{ mt: 5, mb: 1, px: 3 }}>
                {section.label[language]}
              </Typography>
            )}
            {section.label && !expanded && <Box sx={{ m: 2, borderTop: hairline }} />}
            {screens
              .filter((screen) => screen.section === section)
              .map(({ path, subpages, label, icon: Icon, badge: Badge }) => (
                <Tooltip key={path} title={expanded ? '' : label[language]} placement="right" describeChild>
                  <MenuLink to={path} subpages={subpages} onClick={onNavigate}>
                    <Icon />
                    <Box component="span" sx={expanded ? { flex: 1 } : visuallyHidden}>
                      {label[language]}
                    </Box>
                    {Badge && (
                      <Box
                        component="span"
                        sx={{
                          display: 'flex',
                          ...(!expanded && { position: 'absolute', top: 0, right: 0, scale: '0.75' }),
                        }}
                      >
                        <Badge />
                      </Box>
                    )}
                  </MenuLink>
                </Tooltip>
              ))}
          </Stack>
        ))}
      </Box>
      <Typography
        variant="caption"
        color="textSecondary"
        sx={{ py: 2, borderTop: hairline, px: expanded ? 5 : 0, textAlign: expanded ? 'left' : 'center' }}
      >
        {VERSION}
      </Typography>
    </Stack>
  );
}

import { VERSION } from '@balcao/contracts';
import { Drawer, Stack, Typography } from '@mui/material';
import { useLanguage, useUser } from '../../client/index.ts';
import { hairline, Logo, sections, useTexts } from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { texts } from '../texts.ts';
import { MenuLink, ScreenLink, useCurrentScreen } from './MenuLink.tsx';

/** On a phone, every section with its screens. The settings have a menu of their own. */
export default function PhoneMenu({ onClose }: { onClose: () => void }) {
  const t = useTexts(texts);
  const language = useLanguage();
  const user = useUser();
  const current = useCurrentScreen();

  return (
    <Drawer open onClose={onClose} slotProps={{ paper: { 'aria-label': t('menu') } }}>
      <Stack component="nav" aria-label={t('menu')} sx={{ width: 260, p: 2 }}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 2, p: 2 }}>
          <Logo width={96} />
          <Typography variant="h2" component="span" noWrap>
            {user.branding.name}
          </Typography>
        </Stack>
        {[...Map.groupBy(screensInMenu(user), ({ section }) => section)].map(([section, screens]) => (
          <Stack key={section.order} sx={{ py: 1, borderTop: hairline }}>
            {section === sections.settings ? (
              <MenuLink
                to={screens[0]?.path ?? '/'}
                aria-current={section === current?.section || undefined}
                onClick={onClose}
              >
                <section.icon /> {section.label[language]}
                {screens.map(({ path, badge: Badge }) => Badge && <Badge key={path} />)}
              </MenuLink>
            ) : (
              screens.map((screen) => (
                <ScreenLink
                  key={screen.path}
                  screen={screen}
                  isCurrent={screen === current}
                  onClick={onClose}
                />
              ))
            )}
          </Stack>
        ))}
        <Typography variant="caption" color="textSecondary" sx={{ p: 2 }}>
          {VERSION}
        </Typography>
      </Stack>
    </Drawer>
  );
}

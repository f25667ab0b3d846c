import { Stack } from '@mui/material';
import { useUser } from '../../client/index.ts';
import { sections, useTexts } from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { texts } from '../texts.ts';
import { ScreenLink, useCurrentScreen } from './MenuLink.tsx';

/** The screens of the open section, in the top bar. The settings, being many, list theirs at the side. */
export function SectionPages() {
  const t = useTexts(texts);
  const current = useCurrentScreen();
  const siblings = screensInMenu(useUser()).filter(({ section }) => section === current?.section);
  if (siblings.length < 2 || current?.section === sections.settings) return null;

  return (
    <Stack
      component="nav"
      aria-label={t('pages')}
      direction="row"
      sx={{ gap: 0.5, minWidth: 0, overflowX: 'auto', whiteSpace: 'nowrap' }}
    >
      {siblings.map((screen) => (
        <ScreenLink key={screen.path} screen={screen} isCurrent={screen === current} hasIcon={false} />
      ))}
    </Stack>
  );
}

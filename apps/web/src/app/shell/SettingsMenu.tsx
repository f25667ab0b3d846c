import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { Fragment, useState } from 'react';
import { navigate, useLanguage, useUser } from '../../client/index.ts';
import {
  fold,
  hairline,
  onePane,
  SearchBox,
  sections,
  sharedTexts,
  touch,
  useTexts,
  type Texts,
  type Topic,
} from '../../ui/index.ts';
import { screensInMenu } from '../screens.ts';
import { MenuLink, ScreenLink, useCurrentScreen } from './MenuLink.tsx';

const texts = {
  search: { pt: 'Buscar configuração', en: 'Search settings', es: 'Buscar un ajuste' },
  all: { pt: 'Todas as configurações', en: 'All settings', es: 'Todos los ajustes' },
} satisfies Texts;

/** Beside every screen of the settings. Where there is room for one pane, it folds into a button above it. */
export default function SettingsMenu() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const user = useUser();
  const current = useCurrentScreen();
  const [search, setSearch] = useState('');
  const [isUnfolded, setUnfolded] = useState(false);
  const screens = screensInMenu(user).filter(({ section }) => section === sections.settings);
  const { data: topics = [] } = useQuery({
    queryKey: ['settingsTopics', user.permissions],
    queryFn: async () =>
      (await Promise.all(screens.map(async ({ loadTopics }) => (await loadTopics?.(user)) ?? []))).flat(),
  });

  const words = fold(search).split(/\s+/).filter(Boolean);
  const holdsAll = (text: string) => words.every((word) => fold(text).includes(word));
  const everything: Topic[] = [...screens, ...topics];
  const found = new Set([
    ...everything.filter(({ label }) => holdsAll(label[language])),
    ...everything.filter(({ label, keywords }) =>
      holdsAll(`${label[language]} ${keywords?.[language] ?? ''}`),
    ),
  ]);
  const close = () => setUnfolded(false);

  function openFirst({ key }: { key: string }) {
    const [first] = found;
    if (key !== 'Enter' || !first || words.length === 0) return;
    navigate(first.path);
    close();
  }

  return (
    <Stack
      component="nav"
      aria-label={sections.settings.label[language]}
      sx={{
        width: 216,
        flexShrink: 0,
        borderRight: hairline,
        [onePane]: { width: 'auto', maxHeight: '100%', borderRight: 0, borderBottom: hairline },
      }}
    >
      <Button
        variant="text"
        color="inherit"
        aria-expanded={isUnfolded}
        endIcon={<ChevronDown />}
        onClick={() => setUnfolded(!isUnfolded)}
        sx={{ display: 'none', px: 4, justifyContent: 'space-between', [onePane]: { display: 'flex' } }}
      >
        {t('all')}
      </Button>
      <Stack
        sx={{
          p: 2,
          overflowY: 'auto',
          '& a': { minHeight: 28, [touch]: { minHeight: 44 } },
          [onePane]: { display: isUnfolded ? 'flex' : 'none' },
        }}
      >
        <SearchBox
          value={search}
          placeholder={t('search')}
          slotProps={{ input: { 'aria-label': t('search') } }}
          onChange={setSearch}
          onKeyDown={openFirst}
          sx={{ flexShrink: 0, mb: 1 }}
        />
        {words.length === 0
          ? [...Map.groupBy(screens, ({ group }) => group)].map(([group, listed]) => (
              <Fragment key={group?.order}>
                <Typography variant="caption" color="textSecondary" sx={{ mt: 2, mb: 0.5, px: 2.5 }}>
                  {group?.label[language]}
                </Typography>
                {listed.map((screen) => (
                  <ScreenLink
                    key={screen.path}
                    screen={screen}
                    isCurrent={screen === current}
                    onClick={close}
                  />
                ))}
              </Fragment>
            ))
          : [...found].map(({ path, label }) => (
              <MenuLink key={path} to={path} onClick={close} sx={{ py: 1 }}>
                {label[language]}
              </MenuLink>
            ))}
        {found.size === 0 && (
          <Typography role="status" color="textSecondary" sx={{ p: 2.5, overflowWrap: 'anywhere' }}>
            {shared('noMatch', { search })}
          </Typography>
        )}
      </Stack>
    </Stack>
  );
}

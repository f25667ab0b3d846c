import { Button } from '@mui/material';
import { Keyboard, Search } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import {
  currentActions,
  KeysHint,
  onePane,
  PauseShortcuts,
  useActions,
  useShortcuts,
  useTexts,
  type Action,
} from '../../ui/index.ts';
import { Palette } from './Palette.tsx';
import { texts } from './texts.ts';

const ShortcutsDialog = lazy(() => import('./ShortcutsDialog.tsx'));

/** The palette with its button, and the shortcuts. Mounted once, with the actions that every screen has. */
export function Commands({ actions }: { actions: Action[] }) {
  const t = useTexts(texts);
  const [offered, setOffered] = useState<Action[]>();
  const [helping, setHelping] = useState(false);
  const openPalette = () => setOffered(currentActions().filter(({ id }) => id !== 'palette'));

  useShortcuts();
  useActions([
    ...actions,
    { id: 'palette', label: t('palette'), icon: Search, group: 'general', run: openPalette },
    { id: 'shortcuts', label: t('shortcuts'), icon: Keyboard, group: 'general', run: () => setHelping(true) },
  ]);

  return (
    <>
      <Button
        startIcon={<Search />}
        aria-haspopup="dialog"
        onClick={openPalette}
        sx={{ mr: 1, pr: 1.5, fontWeight: 400, color: 'text.secondary', [onePane]: { display: 'none' } }}
      >
        {t('palette')} <KeysHint actionId="palette" />
      </Button>
      {offered && <Palette actions={offered} onClose={() => setOffered(undefined)} />}
      <Suspense fallback={<PauseShortcuts />}>
        {helping && <ShortcutsDialog onClose={() => setHelping(false)} />}
      </Suspense>
    </>
  );
}

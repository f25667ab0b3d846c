import { Button, Stack } from '@mui/material';
import { Maximize, Network, Plus, ZoomIn, ZoomOut } from 'lucide-react';
import { ActionIcon, hairline, useTexts } from '../../../../ui/index.ts';
import type { Editor } from '../builder/editor.ts';
import { layOut } from '../graph/layOut.ts';
import { texts } from './texts.ts';
import { useCommands } from './useCommands.ts';
import { ZOOM, type View } from './useView.ts';

interface Props {
  editor: Editor;
  view: View;
  onAdd: (button: HTMLElement) => void;
}

const bar = {
  position: 'absolute',
  left: 12,
  zIndex: 5,
  maxWidth: 'calc(100% - 24px)',
  overflowX: 'auto',
  p: 0.5,
  border: hairline,
  borderRadius: '10px',
  bgcolor: 'background.paper',
  '& .MuiButton-root': { color: 'text.primary' },
};

export function Toolbar({ editor, view, onAdd }: Props) {
  const t = useTexts(texts);
  const commands = useCommands(editor, view);

  function arrange() {
    editor.edit(layOut);
    view.fit(ZOOM.readable);
  }

  return (
    <>
      <Stack direction="row" sx={{ ...bar, top: 12 }}>
        <Button
          variant="text"
          startIcon={<Plus />}
          aria-haspopup="menu"
          onClick={(event) => onAdd(event.currentTarget)}
        >
          {t('add')}
        </Button>
        <Button variant="text" startIcon={<Network />} onClick={arrange}>
          {t('arrange')}
        </Button>
        {commands.map(({ id, icon, isOff, run }) => (
          <ActionIcon key={id} label={t(id)} icon={icon} disabled={isOff} onClick={run} />
        ))}
      </Stack>
      <Stack direction="row" sx={{ ...bar, bottom: 12 }}>
        <ActionIcon label={t('zoomOut')} icon={ZoomOut} onClick={view.zoomOut} />
        <ActionIcon label={t('zoomIn')} icon={ZoomIn} onClick={view.zoomIn} />
        <ActionIcon label={t('fit')} icon={Maximize} onClick={() => view.fit()} />
      </Stack>
    </>
  );
}

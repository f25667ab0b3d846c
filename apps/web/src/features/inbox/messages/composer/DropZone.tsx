import { Portal, Stack } from '@mui/material';
import { Paperclip } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { color, useTexts } from '../../../../ui/index.ts';
import { texts } from './texts.ts';

const veil = {
  position: 'fixed',
  inset: 8,
  zIndex: 'modal',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 2,
  border: `2px dashed ${color('primary.main')}`,
  borderRadius: '12px',
  bgcolor: `color-mix(in srgb, ${color('action.selected')} 90%, transparent)`,
  color: 'primary.main',
  typography: 'h2',
  pointerEvents: 'none',
};

/** A dialog keeps the files that are dropped while it is open. */
const isForUs = ({ dataTransfer }: DragEvent) =>
  dataTransfer?.types.includes('Files') && !document.querySelector('[aria-modal=true]');

/** Takes files dropped anywhere on the page, where a near miss would otherwise open them in its place. */
export function DropZone({ onDrop }: { onDrop: (files: File[]) => void }) {
  const t = useTexts(texts);
  const [isOver, setIsOver] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    function follow(event: DragEvent) {
      if (!isForUs(event)) return;
      event.preventDefault();
      setIsOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') take([...(event.dataTransfer?.files ?? [])]);
    }
    const removed = new AbortController();
    for (const name of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(name, follow, { signal: removed.signal });
    return () => removed.abort();
  }, []);

  if (!isOver) return null;
  return (
    <Portal>
      <Stack direction="row" sx={veil}>
        <Paperclip /> {t('dropHere')}
      </Stack>
    </Portal>
  );
}

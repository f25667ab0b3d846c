import type { Place } from '@balcao/contracts';
import { Paperclip, Plus, Smile } from 'lucide-react';
import { lazy, Suspense, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ActionIcon, phone, useTexts } from '../../../../ui/index.ts';
import { composerTools, type ComposerTool } from '../slots.ts';
import { texts } from './texts.ts';

const EmojiPopover = lazy(() => import('../emoji/EmojiPopover.tsx'));
const MoreMenu = lazy(() => import('./MoreMenu.tsx'));
const LocationDialog = lazy(() => import('../location/LocationDialog.tsx'));

const upwards = {
  anchorOrigin: { vertical: -8, horizontal: 'right' },
  transformOrigin: { vertical: 'bottom', horizontal: 'right' },
} as const;

interface Props {
  ticketId: number;
  onAttach: (files: File[]) => void;
  onInsert: (text: string) => void;
  onLocation: (place: Place) => void;
  /** A tool has closed, and writing goes on. */
  onDone: () => void;
}

export function ReplyTools({ ticketId, onAttach, onInsert, onLocation, onDone }: Props) {
  const t = useTexts(texts);
  const added = composerTools.entries.filter((tool) => tool.useIsOffered());
  const chooser = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState<{
    tool: 'emoji' | 'more' | 'location' | ComposerTool;
    anchorEl?: Element;
  }>();

  function close() {
    // An open layer would take the focus back.
    flushSync(() => setOpen(undefined));
    onDone();
  }

  function insertAndClose(text: string) {
    onInsert(text);
    close();
  }

  const layer = { ...upwards, anchorEl: open?.anchorEl, onClose: close };
  return (
    <>
      <ActionIcon
        label={t('more')}
        icon={Plus}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => setOpen({ tool: 'more', anchorEl: currentTarget })}
      />
      <ActionIcon
        label={t('emoji')}
        icon={Smile}
        onClick={({ currentTarget }) => setOpen({ tool: 'emoji', anchorEl: currentTarget })}
        // A phone's keyboard has its own.
        sx={{ [phone]: { display: 'none' } }}
      />
      <ActionIcon label={t('attach')} icon={Paperclip} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onAttach([...(target.files ?? [])]);
          target.value = '';
        }}
      />
      <Suspense>
        {open?.tool === 'emoji' && <EmojiPopover {...layer} onPick={insertAndClose} />}
        {open?.tool === 'more' && (
          <MoreMenu
            {...layer}
            onInsert={onInsert}
            tools={added}
            onTool={(tool) => setOpen({ tool })}
            onLocation={() => setOpen({ tool: 'location' })}
          />
        )}
        {open?.tool === 'location' && <LocationDialog onSend={onLocation} onClose={close} />}
        {typeof open?.tool === 'object' && (
          <open.tool.dialog ticketId={ticketId} onInsert={insertAndClose} onClose={close} />
        )}
      </Suspense>
    </>
  );
}

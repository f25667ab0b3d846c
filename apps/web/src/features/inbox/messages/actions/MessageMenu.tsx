import {
  Ack,
  canDelete,
  canEdit,
  canForward,
  isOnWhatsApp,
  mapLinkOf,
  type Message,
} from '@balcao/contracts';
import { Menu, MenuItem, type MenuProps } from '@mui/material';
import { Copy, Download, Forward, Pencil, Plus, Reply, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { copyText, toast, touch, useTexts } from '../../../../ui/index.ts';
import { fontWithEmoji } from '../bubble/parts.ts';
import { downloadUrlOf } from '../content/writeMedia.ts';
import { useThreadTools } from '../thread/threadContext.ts';
import { texts } from './texts.ts';

export type Step = 'react' | 'forward' | 'edit' | 'delete';

const QUICK_REACTIONS = ['👍', '❤️', '😂', '😮', '😢', '🙏'];

const list = { display: 'grid', gridTemplateColumns: 'repeat(7, auto)', '& > *': { gridColumn: '1 / -1' } };
const reaction = {
  '&&': { gridColumn: 'auto' },
  justifyContent: 'center',
  width: 34,
  mb: 1,
  px: 0,
  fontFamily: fontWithEmoji,
  fontSize: 18,
  [touch]: { width: 44 },
};

interface Props extends Omit<MenuProps, 'open'> {
  message: Message;
  onReact: (emoji: string) => void;
  onDiscard: () => void;
  onStep: (step: Step) => void;
  onClose: () => void;
}

export function MessageMenu({ message, onReact, onDiscard, onStep, ...menu }: Props) {
  const t = useTexts(texts);
  const { replyTo, canChangeSent, canReact } = useThreadTools();
  const [now] = useState(() => new Date());
  const { body, details, mediaUrl, reactions, ack } = message;
  const answer = isOnWhatsApp(message) && replyTo;
  const reacts = answer && canReact;
  const ownEmoji = reactions.find(({ fromMe }) => fromMe)?.emoji;
  const emojis =
    !ownEmoji || QUICK_REACTIONS.includes(ownEmoji) ? QUICK_REACTIONS : QUICK_REACTIONS.with(-1, ownEmoji);
  const text = details.location ? mapLinkOf(details.location) : body;

  function copy() {
    void copyText(text).then(() => toast(t('copied')));
  }

  const closingAfter = (act: () => void) => () => {
    menu.onClose();
    act();
  };

  const items = [
    answer && ({ name: 'reply', icon: Reply, onClick: closingAfter(() => answer(message)) } as const),
    Boolean(text) && ({ name: 'copy', icon: Copy, onClick: closingAfter(copy) } as const),
    mediaUrl !== null &&
      ({
        name: 'download',
        icon: Download,
        component: 'a',
        href: downloadUrlOf(mediaUrl),
        download: details.media?.name,
        onClick: menu.onClose,
      } as const),
    canForward(message) && ({ name: 'forward', icon: Forward, onClick: () => onStep('forward') } as const),
    canChangeSent &&
      canEdit(message, now) &&
      ({ name: 'edit', icon: Pencil, onClick: () => onStep('edit') } as const),
    ack === Ack.failed
      ? ({ name: 'discard', icon: Trash2, onClick: closingAfter(onDiscard) } as const)
      : (canChangeSent || message.channelId === null) &&
        canDelete(message, now) &&
        ({ name: 'delete', icon: Trash2, onClick: () => onStep('delete') } as const),
  ].flatMap((item) => item || []);

  return (
    <Menu open variant="menu" {...menu} slotProps={{ list: { sx: reacts ? list : { minWidth: 160 } } }}>
      {reacts &&
        emojis.map((emoji) => (
          <MenuItem
            key={emoji}
            role="menuitemcheckbox"
            aria-label={t('reactWith', { emoji })}
            aria-checked={emoji === ownEmoji}
            selected={emoji === ownEmoji}
            onClick={() => onReact(emoji === ownEmoji ? '' : emoji)}
            sx={reaction}
          >
            {emoji}
          </MenuItem>
        ))}
      {reacts && (
        <MenuItem aria-label={t('otherReaction')} onClick={() => onStep('react')} sx={reaction}>
          <Plus />
        </MenuItem>
      )}
      {items.map(({ name, icon: Icon, ...item }) => (
        <MenuItem key={name} {...item} sx={Icon === Trash2 ? { color: 'error.main' } : undefined}>
          <Icon /> {t(name)}
        </MenuItem>
      ))}
      {items.length === 0 && <MenuItem disabled>{t('nothing')}</MenuItem>}
    </Menu>
  );
}

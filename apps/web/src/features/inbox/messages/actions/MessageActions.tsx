import { api, type Message } from '@balcao/contracts';
import { lazy, useState } from 'react';
import { call } from '../../../../client/index.ts';
import { ConfirmDialog, toastError, useTexts } from '../../../../ui/index.ts';
import { cacheMessage, uncacheMessage } from '../threadCache.ts';
import { MessageMenu, type Step } from './MessageMenu.tsx';
import { texts } from './texts.ts';

const EditDialog = lazy(() => import('./EditDialog.tsx'));
const ForwardDialog = lazy(() => import('./ForwardDialog.tsx'));
const EmojiPopover = lazy(() => import('../emoji/EmojiPopover.tsx'));

interface Props {
  message: Message;
  beside: DOMRect;
  onClose: () => void;
}

/** A message's menu, then whatever was chosen in it. */
export default function MessageActions({ message, beside, onClose }: Props) {
  const t = useTexts(texts);
  const [step, setStep] = useState<Step>();
  const params = { id: message.id };
  // A place, not an element: the bubble may leave the page as the thread moves on.
  const anchor = {
    anchorReference: 'anchorPosition',
    anchorPosition: { top: beside.bottom + 4, left: message.fromMe ? beside.right : beside.left },
    transformOrigin: { vertical: 'top', horizontal: message.fromMe ? 'right' : 'left' },
    onClose,
  } as const;

  function react(emoji: string) {
    call(api.messages.react, { params, body: { emoji } }).then(cacheMessage, toastError);
    onClose();
  }

  /** One that had not left yet is discarded instead. */
  async function remove() {
    const removed = await call(api.messages.remove, { params });
    if (removed.isDeleted) cacheMessage(removed);
    else uncacheMessage(removed);
  }

  if (step === 'react') return <EmojiPopover {...anchor} onPick={react} />;
  if (step === 'edit') return <EditDialog message={message} onClose={onClose} />;
  if (step === 'forward') return <ForwardDialog message={message} onClose={onClose} />;
  if (step === 'delete') {
    return (
      <ConfirmDialog
        title={t('deleteTitle')}
        text={t('deleteText')}
        confirmLabel={t('delete')}
        onConfirm={remove}
        onClose={onClose}
      />
    );
  }
  return (
    <MessageMenu
      {...anchor}
      message={message}
      onReact={react}
      onDiscard={() => void remove().catch(toastError)}
      onStep={setStep}
    />
  );
}

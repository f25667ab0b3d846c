import { isOnWhatsApp, type Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { Ellipsis, Reply } from 'lucide-react';
import { touch, useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { useThreadTools } from '../thread/threadContext.ts';
import { RowButton } from './parts.ts';

const Beside = styled('div')({
  position: 'absolute',
  top: 2,
  left: '100%',
  display: 'flex',
  padding: '0 4px',
  opacity: 0,
  '[data-ours=true] &': { left: 'auto', right: '100%', flexDirection: 'row-reverse' },
  '&:has(:focus-visible)': { opacity: 1 },
  '@media (hover: hover)': { 'article:hover &': { opacity: 1 } },
  [touch]: { top: 0, padding: 0, '& > *': { height: 32 }, '& > [tabindex]': { display: 'none' } },
});

/** The menu holds Reply too, so the keyboard needs one stop for each message. */
export function BubbleButtons({ message }: { message: Message }) {
  const t = useTexts(texts);
  const { replyTo, openMenu } = useThreadTools();
  if (!openMenu) return null;
  return (
    <Beside>
      <RowButton
        aria-label={t('options')}
        title={t('options')}
        aria-haspopup="menu"
        onClick={({ currentTarget }) => openMenu(message, currentTarget)}
      >
        <Ellipsis />
      </RowButton>
      {replyTo && isOnWhatsApp(message) && (
        <RowButton tabIndex={-1} aria-label={t('reply')} title={t('reply')} onClick={() => replyTo(message)}>
          <Reply />
        </RowButton>
      )}
    </Beside>
  );
}

import { Ack, type Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { memo, type MouseEvent } from 'react';
import { color, useDates, useTexts } from '../../../../ui/index.ts';
import { useCategoryName } from '../../../channels/templates/index.ts';
import { useContactName } from '../../../contacts/records/index.ts';
import { MessageContent } from '../content/MessageContent.tsx';
import { isUnsent } from '../outbox/unsent.ts';
import { signatureOf } from '../signature.ts';
import { texts } from '../texts.ts';
import { useThreadTools } from '../thread/threadContext.ts';
import { AnsweredCampaign } from './AnsweredCampaign.tsx';
import { BubbleButtons } from './BubbleButtons.tsx';
import { Failure } from './Failure.tsx';
import { Marks } from './Marks.tsx';
import { metadata } from './parts.ts';
import { Quote } from './Quote.tsx';
import { Reactions } from './Reactions.tsx';
import { Ticks } from './Ticks.tsx';
import { UploadProgress } from './UploadProgress.tsx';

const Line = styled('article')({
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'flex-start',
  '&[data-ours=true]': { alignItems: 'flex-end' },
  '&[data-first=true]': { paddingTop: 8 },
});

const Shape = styled('div')({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 4,
  maxWidth: 'min(600px, 85%)',
  padding: '6px 12px',
  borderRadius: 12,
  backgroundColor: color('action.hover'),
  '[data-ours=true] > &': { backgroundColor: color('action.selected') },
  '&:has([data-card])': { width: 312 },
  '&[data-bare=true]': { padding: 0, backgroundColor: 'transparent' },
  '&[data-deleted=true]': {
    color: color('text.secondary'),
    backgroundColor: 'transparent',
    outline: `1px dashed ${color('control.border')}`,
    outlineOffset: -1,
    '& img, & video': { opacity: 0.5 },
  },
});

const Author = styled('div')({ ...metadata, padding: '0 4px 2px', overflowWrap: 'anywhere' });
const Stamp = styled('div')({ ...metadata, display: 'flex', gap: 4, margin: '0 -2px 1px auto' });

interface Props {
  message: Message;
  /** The first of one sender's consecutive messages. */
  first: boolean;
}

export const Bubble = memo(function Bubble({ message, first }: Props) {
  const t = useTexts(texts);
  const dates = useDates();
  const nameOf = useContactName();
  const categoryName = useCategoryName();
  const { inGroupChat, jumpTo, openMenu } = useThreadTools();
  const { origin, user, contact, fromMe, ack, createdAt, quotedMsg, body, details } = message;
  const quotedId = quotedMsg?.id;
  // An ordinary reply that costs nothing needs no word about it.
  const pricing = details.template || details.pricing?.isBillable ? details.pricing : undefined;

  function author() {
    if (origin === 'customer') return inGroupChat && contact && nameOf(contact);
    if (details.campaign) return `${t('campaign')} · ${details.campaign.name}`;
    if (user?.apiKeyId) return `${t('api')} · ${user.name}`;
    if (origin !== 'agent') return t(origin);
    return user && !body.startsWith(signatureOf(user)) && user.name;
  }

  // A finger has no hover to bring out the buttons.
  function openOnTap({ nativeEvent, target, currentTarget }: MouseEvent) {
    const isTap = (nativeEvent as PointerEvent).pointerType === 'touch';
    if (isTap && !isUnsent(message) && !(target as Element).closest('a, button, input, video'))
      openMenu?.(message, currentTarget);
  }

  return (
    <Line data-ours={fromMe} data-first={first}>
      {first && author() && <Author>{author()}</Author>}
      <Shape
        data-bare={message.mediaType === 'sticker' && Boolean(details.media)}
        data-deleted={message.isDeleted}
        onClick={openOnTap}
      >
        <Marks message={message} />
        {!fromMe && details.campaign && <AnsweredCampaign {...details.campaign} />}
        {quotedMsg && <Quote quoted={quotedMsg} onClick={quotedId ? () => jumpTo(quotedId) : undefined} />}
        <MessageContent message={message}>
          <Stamp>
            {pricing && (
              <span>
                {t(pricing.isBillable ? 'billed' : 'free', { category: categoryName(pricing.category) })} ·
              </span>
            )}
            {message.isEdited && <span>{t('edited')}</span>}
            <time dateTime={createdAt}>{dates.time(createdAt)}</time>
            {fromMe && <Ticks ack={ack} />}
          </Stamp>
        </MessageContent>
        {!isUnsent(message) && <BubbleButtons message={message} />}
        {isUnsent(message) && message.upload && ack === Ack.pending && (
          <UploadProgress unsent={message} progress={message.upload.progress} />
        )}
      </Shape>
      {message.reactions.length > 0 && <Reactions reactions={message.reactions} />}
      {(message.failure || ack === Ack.failed) && <Failure message={message} />}
    </Line>
  );
});

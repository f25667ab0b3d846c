import type { Message } from '@balcao/contracts';
import { CircularProgress, styled } from '@mui/material';
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { useOnline } from '../../../../client/index.ts';
import { useTexts } from '../../../../ui/index.ts';
import { bare, metadata } from '../bubble/parts.ts';
import { kindTexts } from '../MessagePreview.tsx';
import { isUnsent } from '../outbox/unsent.ts';
import { useThreadTools } from '../thread/threadContext.ts';
import { Panel } from './Card.tsx';
import { Document } from './Document.tsx';
import { texts } from './texts.ts';

const filling = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

const Frame = styled(Panel)({
  position: 'relative',
  overflow: 'hidden',
  '& img': { ...filling, objectFit: 'cover' },
  '& video': filling,
  '&:not([data-card])': { width: 128, margin: 0, background: 'none', '& img': { objectFit: 'contain' } },
});

const Opener = styled('button')({
  ...bare,
  ...filling,
  cursor: 'zoom-in',
  '&:focus-visible img': { scale: 0.97 },
});

const Missing = styled('div')({
  ...filling,
  ...metadata,
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 8,
});

/** Very tall and very wide pictures are cropped; the lightbox shows them whole. */
function shapeOf({ mediaType, details: { media } }: Message): number {
  const usual = mediaType === 'video' ? 16 / 9 : 4 / 3;
  const ratio = media?.width && media.height ? media.width / media.height : usual;
  return Math.min(Math.max(ratio, 0.8), 2.5);
}

/** An image, a video or a sticker, in a frame that has its size before the file arrives. */
export function Picture({ message }: { message: Message }) {
  const t = useTexts(texts);
  const kinds = useTexts(kindTexts);
  const { enlarge } = useThreadTools();
  const online = useOnline();
  // What failed while offline is tried again once back.
  const [unreadable, setUnreadable] = useState<{ url: string; online: boolean }>();
  const { id, mediaType, mediaUrl, failure } = message;
  const isSticker = mediaType === 'sticker';
  if (mediaUrl === unreadable?.url && online === unreadable.online) return <Document message={message} />;

  function content() {
    if (!mediaUrl) {
      return (
        <Missing>
          {failure ? <ImageOff /> : <CircularProgress size={16} color="inherit" aria-hidden />}
          {t(failure ? 'notDownloaded' : 'downloading')}
        </Missing>
      );
    }
    const source = { src: mediaUrl, onError: () => setUnreadable({ url: mediaUrl, online }) };
    if (mediaType === 'video')
      return <video {...source} aria-label={kinds('video')} controls playsInline preload="metadata" />;
    const image = <img {...source} alt={kinds(isSticker ? 'sticker' : 'image')} decoding="async" />;
    if (mediaType !== 'image') return image;
    return (
      <Opener disabled={isUnsent(message)} onClick={() => enlarge(id)}>
        {image}
      </Opener>
    );
  }

  return (
    <Frame data-card={isSticker ? undefined : true} style={{ aspectRatio: isSticker ? 1 : shapeOf(message) }}>
      {content()}
    </Frame>
  );
}

import type { MessageDetails } from '@balcao/contracts';
import { Link, styled } from '@mui/material';
import { ImageOff } from 'lucide-react';
import { useState } from 'react';
import { color, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

/** It has its size before anything loads, so that the thread does not jump. */
const Frame = styled('div')({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 8,
  position: 'relative',
  width: 208,
  height: 208,
  maxWidth: '100%',
  padding: 8,
  overflow: 'hidden',
  borderRadius: 8,
  fontSize: 12,
  textAlign: 'center',
  color: color('text.secondary'),
  backgroundColor: color('background.paper'),
  '&[data-story=true]': { width: 117 },
  '& :is(a, img, video)': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    objectFit: 'cover',
  },
});

const inNewTab = { target: '_blank', rel: 'noreferrer' };

/** Shown straight from Meta, which does not say whether it is a picture or a video, nor when it has gone. */
export function Linked({ kind, url }: NonNullable<MessageDetails['linked']>) {
  const t = useTexts(texts);
  const [form, setForm] = useState<'picture' | 'video' | 'gone'>(url ? 'picture' : 'gone');

  if (url && (kind === 'page' || kind === 'file' || kind === 'audio'))
    return (
      <Link href={url} {...inNewTab} sx={{ justifySelf: 'start' }}>
        {t('open')}
      </Link>
    );
  return (
    <Frame data-story={kind.startsWith('story')}>
      {form === 'picture' && (
        <a href={url} {...inNewTab}>
          <img src={url} alt={t(kind)} referrerPolicy="no-referrer" onError={() => setForm('video')} />
        </a>
      )}
      {form === 'video' && (
        <video
          src={url}
          aria-label={t(kind)}
          controls
          playsInline
          preload="metadata"
          onError={() => setForm('gone')}
        />
      )}
      {form === 'gone' && (
        <>
          <ImageOff /> {t('gone')}
        </>
      )}
    </Frame>
  );
}

import type { QuotedMessage } from '@balcao/contracts';
import { styled } from '@mui/material';
import { color, useTexts } from '../../../../ui/index.ts';
import { MessagePreview } from '../MessagePreview.tsx';
import { texts } from '../texts.ts';
import { bare, inset } from './parts.ts';

const Frame = styled('button')({
  ...bare,
  display: 'grid',
  marginTop: 2,
  padding: '4px 8px',
  borderLeft: `3px solid ${color('primary.main')}`,
  borderRadius: 6,
  backgroundColor: color('action.hover'),
  'article &': { backgroundColor: inset.backgroundColor },
  '&:not(button)': { cursor: 'auto' },
  '& > *': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  'article & > *': { maxWidth: 300 },
});

const Name = styled('span')({
  fontSize: 12,
  lineHeight: '16px',
  fontWeight: 600,
  color: color('primary.main'),
});

export function Quote({ quoted, onClick }: { quoted: QuotedMessage; onClick?: () => void }) {
  const t = useTexts(texts);
  return (
    <Frame as={onClick ? 'button' : 'div'} onClick={onClick} title={onClick && t('toQuoted')}>
      <Name>{quoted.fromMe ? t('us') : quoted.authorName || t('customer')}</Name>
      <span style={{ color: color('text.secondary') }}>
        {quoted.isHidden ? (
          <em>{t('hiddenQuote')}</em>
        ) : (
          <MessagePreview mediaType={quoted.mediaType} text={quoted.body} />
        )}
      </span>
    </Frame>
  );
}

import { styled } from '@mui/material';
import type { ReactNode } from 'react';
import { color } from '../../../../ui/index.ts';
import { inset, metadata } from '../bubble/parts.ts';

/** A panel that reaches almost to its bubble's edges. `data-card` gives the bubble a fixed width. */
export const Panel = styled('div')({ ...inset, margin: '0 -6px' });

const Frame = styled(Panel)({
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  padding: 8,
  '& > .lucide': { margin: '0 4px', color: color('text.secondary') },
  'a&:hover': { backgroundColor: color('background.paper') },
});
const LinkFrame = Frame.withComponent('a');

const Emblem = styled('span')({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: 36,
  height: 36,
  borderRadius: 8,
  color: color('primary.main'),
  backgroundColor: color('action.selected'),
  '& .lucide': { width: 18, height: 18 },
});

const Words = styled('span')({
  flex: 1,
  minWidth: 0,
  display: 'grid',
  fontWeight: 500,
  overflowWrap: 'anywhere',
});
const Detail = styled('span')({ ...metadata, fontWeight: 400 });

const LONGEST_LABEL = 500;

/** A card's words are the sender's, of any length. */
export const shortened = (text: string): string =>
  text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;

interface Props {
  icon: ReactNode;
  title: string;
  detail?: ReactNode;
  /** Makes the whole card a link: to a download under that name, or else to a new tab. */
  href?: string;
  download?: string;
  children?: ReactNode;
}

export function Card({ icon, title, detail, href, download, children }: Props) {
  const content = (
    <>
      <Emblem>{icon}</Emblem>
      <Words>
        <span dir="auto">{shortened(title)}</span>
        <Detail>{typeof detail === 'string' ? shortened(detail) : detail}</Detail>
      </Words>
      {children}
    </>
  );
  if (!href) return <Frame data-card>{content}</Frame>;
  return (
    <LinkFrame
      data-card
      href={href}
      download={download}
      target={download ? undefined : '_blank'}
      rel="noreferrer"
    >
      {content}
    </LinkFrame>
  );
}

/** Lines under a card, each with a figure at its end. */
export const Rows = styled('ul')({
  display: 'grid',
  gap: 4,
  margin: '2px 0',
  padding: 0,
  fontSize: 14,
  overflowWrap: 'anywhere',
  '& > li': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', gap: '2px 12px' },
  '& data': { fontVariantNumeric: 'tabular-nums' },
});

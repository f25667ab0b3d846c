import type { MessageDetails } from '@balcao/contracts';
import { Copy, ExternalLink, Hash, Link, Reply } from 'lucide-react';
import { copyText, toast, useTexts } from '../../../../ui/index.ts';
import { Mark, RowButton } from '../bubble/parts.ts';
import { useFirstItems } from '../bubble/ReadMore.tsx';
import { Card, shortened } from './Card.tsx';
import { texts } from './texts.ts';

/** Under a business's message. A link names where it leads, since its words are the sender's. */
export function Buttons({ buttons }: { buttons: NonNullable<MessageDetails['buttons']> }) {
  const t = useTexts(texts);
  const [shown, more] = useFirstItems(buttons);
  const drawn = shown.map(({ text, url, value }, index) => {
    if (url) {
      return (
        <Card
          key={index}
          icon={<Link />}
          title={text}
          detail={url.split('/')[2]?.replace(/.*@/, '')}
          href={url}
        >
          <ExternalLink />
        </Card>
      );
    }
    if (value) {
      return (
        <Card key={index} icon={<Hash />} title={text} detail={value}>
          <RowButton
            aria-label={t('copy', { value })}
            onClick={() => void copyText(value).then(() => toast(t('copied')))}
          >
            <Copy />
          </RowButton>
        </Card>
      );
    }
    return (
      <Mark key={index} sx={{ overflowWrap: 'anywhere' }}>
        <Reply /> {shortened(text)}
      </Mark>
    );
  });
  return (
    <>
      {drawn}
      {more}
    </>
  );
}

import type { MessageDetails } from '@balcao/contracts';
import { ExternalLink, Megaphone } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { Mark } from '../bubble/parts.ts';
import { Card } from './Card.tsx';
import { texts } from './texts.ts';

const ENOUGH_TO_RECOGNISE = 140;

/** The ad that the customer clicked in order to write. */
export function Ad({ ad: { title, text, url } }: { ad: NonNullable<MessageDetails['ad']> }) {
  const t = useTexts(texts);
  const start = text.length > ENOUGH_TO_RECOGNISE ? `${text.slice(0, ENOUGH_TO_RECOGNISE)}…` : text;
  return (
    <>
      <Mark>{t('fromAd')}</Mark>
      <Card icon={<Megaphone />} title={title} detail={start} href={url}>
        {url && <ExternalLink />}
      </Card>
    </>
  );
}

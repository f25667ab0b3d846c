import { writePrice, type Message } from '@balcao/contracts';
import { styled } from '@mui/material';
import { ExternalLink, Tag } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { metadata } from '../bubble/parts.ts';
import { FormattedText } from '../formatting/FormattedText.tsx';
import { kindTexts } from '../MessagePreview.tsx';
import { Card } from './Card.tsx';
import { Picture } from './Picture.tsx';
import { texts } from './texts.ts';

const Description = styled('div')({ '& > p': metadata });

export default function Product({ message }: { message: Message }) {
  const t = useTexts(texts);
  const kinds = useTexts(kindTexts);
  const { title, description, code, price, url } = message.details.product ?? {};
  const facts = [price && writePrice(price), code && t('code', { code })];
  return (
    <>
      {message.details.media && <Picture message={message} />}
      <Card
        icon={<Tag />}
        title={title || kinds('product')}
        detail={facts.filter(Boolean).join(' · ')}
        href={url}
      >
        {url && <ExternalLink />}
      </Card>
      {description && (
        <Description>
          <FormattedText text={description} />
        </Description>
      )}
    </>
  );
}

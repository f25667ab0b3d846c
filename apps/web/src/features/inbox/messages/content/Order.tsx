import { writePrice, type Message } from '@balcao/contracts';
import { ShoppingCart } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { useFirstItems } from '../bubble/ReadMore.tsx';
import { kindTexts } from '../MessagePreview.tsx';
import { Card, Rows } from './Card.tsx';
import { texts } from './texts.ts';

export default function Order({ message }: { message: Message }) {
  const t = useTexts(texts);
  const kinds = useTexts(kindTexts);
  const { title, itemCount: count = 0, items, total } = message.details.order ?? {};
  const [shown, more] = useFirstItems(items);
  const facts = [title && kinds('order'), count > 0 && t(count === 1 ? 'oneItem' : 'items', { count })];
  return (
    <>
      <Card
        icon={<ShoppingCart />}
        title={title ?? kinds('order')}
        detail={facts.filter(Boolean).join(' · ')}
      />
      <Rows>
        {shown.map(({ quantity, code, price }, index) => (
          <li key={index}>
            <span>
              {quantity} × {code}
            </span>
            {price && <data>{writePrice({ ...price, amount: quantity * price.amount })}</data>}
          </li>
        ))}
        {more && <li>{more}</li>}
        {total && (
          <li style={{ fontWeight: 600 }}>
            {t('total')} <data>{writePrice(total)}</data>
          </li>
        )}
      </Rows>
    </>
  );
}

import type { Message } from '@balcao/contracts';
import { Ban, Eye, Forward, LayoutTemplate, MousePointerClick, PencilLine } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { texts } from '../texts.ts';
import { Mark } from './parts.ts';

const icons = {
  deleted: Ban,
  outdated: PencilLine,
  wasBefore: PencilLine,
  forwarded: Forward,
  viewOnce: Eye,
  choice: MousePointerClick,
  template: LayoutTemplate,
};

/** What to know before reading a message. */
export function Marks({ message: { isDeleted, details } }: { message: Message }) {
  const t = useTexts(texts);
  const marks = [
    isDeleted && 'deleted',
    details.isOutdated && 'outdated',
    details.earlierTexts && 'wasBefore',
    details.isForwarded && 'forwarded',
    details.isViewOnce && 'viewOnce',
    details.isChoice && 'choice',
    details.template && 'template',
  ] as const;
  return marks.map((mark) => {
    if (!mark) return null;
    const Icon = icons[mark];
    return (
      <Mark key={mark}>
        <Icon />{' '}
        {t(mark, { name: details.template?.name ?? '', texts: details.earlierTexts?.join('”, “') ?? '' })}
      </Mark>
    );
  });
}

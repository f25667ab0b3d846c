import type { Message } from '@balcao/contracts';
import { Blocks, CircleDashed, Link, MessageSquare, MessageSquareReply } from 'lucide-react';
import { useTexts } from '../../../ui/index.ts';
import { Mark } from '../../inbox/messages/index.ts';
import { Linked } from './Linked.tsx';
import { texts } from './texts.ts';

const ENOUGH_TO_RECOGNISE = 200;

export default function Heading({ message }: { message: Message }) {
  const t = useTexts(texts);
  const { linked, commentId, privateReplyTo, afterComment, isStandby } = message.details;
  const comment = afterComment
    ?.slice(0, ENOUGH_TO_RECOGNISE)
    .concat(afterComment.length > ENOUGH_TO_RECOGNISE ? '…' : '');
  const marks = [
    isStandby && { Icon: Blocks, text: t('standby') },
    commentId && { Icon: MessageSquare, text: t('comment') },
    privateReplyTo && { Icon: MessageSquareReply, text: t('privateReply') },
    comment && { Icon: MessageSquare, text: t('afterComment', { text: comment }) },
    linked && { Icon: linked.kind.startsWith('story') ? CircleDashed : Link, text: t(linked.kind) },
  ];

  return (
    <>
      {marks.map(
        (mark) =>
          mark && (
            <Mark key={mark.text} sx={{ overflowWrap: 'anywhere' }}>
              <mark.Icon /> {mark.text}
            </Mark>
          ),
      )}
      {linked && <Linked {...linked} />}
    </>
  );
}

import type { Message } from '@balcao/contracts';
import { UsersRound } from 'lucide-react';
import { useTexts } from '../../../../ui/index.ts';
import { kindTexts } from '../MessagePreview.tsx';
import { Card } from './Card.tsx';
import { texts } from './texts.ts';

export default function Invite({ message }: { message: Message }) {
  const t = useTexts(texts);
  const kinds = useTexts(kindTexts);
  const { name, to = 'group' } = message.details.invite ?? {};
  return <Card icon={<UsersRound />} title={name || kinds('invite')} detail={t(`${to}Invite`)} />;
}

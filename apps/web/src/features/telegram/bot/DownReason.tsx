import type { Connection } from '@balcao/contracts';
import { useTexts } from '../../../ui/index.ts';
import { reasons } from './texts.ts';

export default function DownReason({ connection: { downReason } }: { connection: Connection }) {
  const t = useTexts(reasons);
  return t(downReason && downReason in reasons ? (downReason as keyof typeof reasons) : 'incomplete');
}

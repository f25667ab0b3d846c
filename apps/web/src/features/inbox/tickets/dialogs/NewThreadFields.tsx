import type { Connection } from '@balcao/contracts';
import { useWatch } from 'react-hook-form';
import { ThreadFields } from '../../messages/index.ts';

/** Whether the chosen connection has threads or, with none chosen, every one that is offered. */
export function startsThread(offered: Connection[], chosen: number | null): boolean {
  const possible = offered.filter(({ id }) => id === (chosen ?? id));
  return possible.length > 0 && possible.every(({ abilities }) => abilities.threads);
}

export function NewThreadFields({ offered }: { offered: Connection[] }) {
  const chosen = useWatch<{ whatsappId: number | null }, 'whatsappId'>({ name: 'whatsappId' });
  return startsThread(offered, chosen) && <ThreadFields />;
}

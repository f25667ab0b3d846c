import { useWatch } from 'react-hook-form';
import { ThreadFields } from '../../messages/index.ts';
import { useConnectionsTo } from '../useConnectionsTo.ts';

/** Where the chosen connection has threads or, with none chosen, every one that reaches the contact. */
export function NewThreadFields({ contactId }: { contactId?: number }) {
  const chosen = useWatch<{ whatsappId: number | null }, 'whatsappId'>({ name: 'whatsappId' });
  const { rows = [] } = useConnectionsTo(contactId);
  const possible = rows.filter(({ id }) => id === (chosen ?? id));
  return possible.length > 0 && possible.every(({ abilities }) => abilities.threads) && <ThreadFields />;
}

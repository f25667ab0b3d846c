import type { QueueLabel } from '@balcao/contracts';
import { optionsOf, RetryNotice, SelectField, useTexts } from '../../../../ui/index.ts';
import { useConnectionsTo } from '../useConnectionsTo.ts';
import { texts } from './texts.ts';

export function QueueField({
  offered,
  none,
  hint,
}: {
  offered?: QueueLabel[];
  none?: string;
  hint?: string;
}) {
  const t = useTexts(texts);
  return <SelectField name="queueId" label={t('queue')} hint={hint} options={optionsOf(offered, none)} />;
}

export function ConnectionField({ contactId, none }: { contactId?: number; none?: string }) {
  const t = useTexts(texts);
  const { query, rows } = useConnectionsTo(contactId);
  const named = rows?.map(({ id, name, status }) => ({
    id,
    name: status === 'CONNECTED' ? name : t('down', { name }),
  }));
  return (
    <>
      <SelectField name="whatsappId" label={t('connection')} options={optionsOf(named, none)} />
      <RetryNotice query={query} />
    </>
  );
}

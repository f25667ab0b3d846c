import { connections, type QueueLabel } from '@balcao/contracts';
import { useResourceList } from '../../../../client/index.ts';
import { optionsOf, RetryNotice, SelectField, useTexts } from '../../../../ui/index.ts';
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

export function ConnectionField({ none }: { none?: string }) {
  const t = useTexts(texts);
  const { query, rows } = useResourceList(connections);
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

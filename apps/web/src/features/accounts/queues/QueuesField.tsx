import { queues } from '@balcao/contracts';
import { useResourceList, useUser } from '../../../client/index.ts';
import { ChipsField } from '../../../ui/form/ChipsField.tsx';
import { RetryNotice, useTexts } from '../../../ui/index.ts';
import { worksInStore } from '../stores/index.ts';
import { texts } from './texts.ts';

/** Picks a form's `queueIds`. */
export function QueuesField({ hint }: { hint: string }) {
  const t = useTexts(texts);
  const user = useUser();
  const { query, rows } = useResourceList(queues);
  return (
    <ChipsField
      name="queueIds"
      label={t('title')}
      hint={rows?.length === 0 ? t('noneYet') : hint}
      offered={rows?.filter(({ storeId }) => worksInStore(user, storeId))}
    >
      <RetryNotice query={query} />
    </ChipsField>
  );
}

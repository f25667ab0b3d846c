import { connections, ME, seesColleagues } from '@balcao/contracts';
import { useResourceList, useUser } from '../../../../client/index.ts';
import type { OfferedField } from '../../../../ui/filters/FilterEditor.tsx';
import { useTexts } from '../../../../ui/index.ts';
import { useOwnStores } from '../../../accounts/stores/index.ts';
import { useAllUsers } from '../../../accounts/users/index.ts';
import { useOwnQueues } from '../directory.ts';
import { texts } from './texts.ts';

/** Who has a ticket and where it is, as a filter offers them. What would tell no tickets apart is hidden. */
export function usePlaceFields(): Record<'user' | 'queue' | 'store' | 'connection', OfferedField> {
  const t = useTexts(texts);
  const user = useUser();
  const { data: users = [] } = useAllUsers();
  const { rows: numbers = [] } = useResourceList(connections);
  const ownStores = useOwnStores();
  return {
    queue: { label: t('queue'), choices: useOwnQueues() },
    user: {
      label: t('user'),
      choices: [{ id: ME, name: t('me') }, ...users],
      isHidden: !seesColleagues(user),
    },
    store: { label: t('store'), choices: ownStores, isHidden: ownStores.length === 0 },
    connection: { label: t('connection'), choices: numbers, isHidden: numbers.length < 2 },
  };
}

import { queues, roles, type Invitation } from '@balcao/contracts';
import { useResourceList } from '../../../client/index.ts';
import { useTexts } from '../../../ui/index.ts';
import { useAllStores } from '../stores/index.ts';
import { texts } from './texts.ts';

/** An invitation's role, queues and stores, in a line. */
export function useRightsText() {
  const t = useTexts(texts);
  const [{ rows: own }, { rows: everyQueue = [] }, stores] = [
    useResourceList(roles),
    useResourceList(queues),
    useAllStores(),
  ];
  const namesOf = (rows: { id: number; name: string }[], ids: number[]) =>
    rows.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');
  return ({ profile, roleId, queueIds, storeIds }: Invitation): string =>
    [
      own?.find(({ id }) => id === roleId)?.name ?? t(profile),
      namesOf(everyQueue, queueIds),
      namesOf(stores, storeIds),
    ]
      .filter(Boolean)
      .join(' · ');
}

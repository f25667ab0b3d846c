import { filter as filterSchema, orJson, type Filter } from '@balcao/contracts';
import { useSearchParams } from 'react-router-dom';

interface ListState {
  search?: string;
  segment?: number;
  filter?: Filter;
  sort?: string;
  descending?: true;
}

/** In the address, so that Back from a contact returns to the same list, and a colleague can be sent it. */
export function useListState(): [ListState, (changes: ListState) => void] {
  const [params, setParams] = useSearchParams();
  const state: ListState = {
    search: params.get('search') ?? undefined,
    segment: Number(params.get('segment')) || undefined,
    filter: orJson(filterSchema).safeParse(params.get('filter')).data,
    sort: params.get('sort') ?? undefined,
    descending: params.has('descending') || undefined,
  };
  function change(changes: ListState) {
    const entries = Object.entries({ ...state, ...changes }).filter(([, value]) => value);
    setParams(
      entries.map(([name, value]): [string, string] => [
        name,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]),
      { replace: true },
    );
  }
  return [state, change];
}

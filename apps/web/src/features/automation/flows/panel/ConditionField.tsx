import { filterFieldFor, flowVariablesOf, type Filter, type FlowGraph } from '@balcao/contracts';
import { Suspense } from 'react';
import { useFormContext } from 'react-hook-form';
import { ContactFilter } from '../../../contacts/segments/index.ts';

export function ConditionField({ graph, filter }: { graph: FlowGraph; filter: Filter }) {
  const { setValue } = useFormContext();
  const variables = Object.fromEntries(
    [...flowVariablesOf(graph)].map(([key, type]) => [key, filterFieldFor(type)]),
  );
  return (
    <Suspense>
      <ContactFilter
        value={filter}
        onChange={(changed) => setValue('filter', changed)}
        variables={variables}
      />
    </Suspense>
  );
}

import { conditionsIn, dealFields, dealOrigins, dealStatuses, ME, type Filter } from '@balcao/contracts';
import { Button } from '@mui/material';
import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { FilterEditor, soundPartOf, type OfferedField } from '../../../ui/filters/FilterEditor.tsx';
import { FilterPopover } from '../../../ui/filters/FilterPopover.tsx';
import { useTexts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { stageChoices, usePipelines } from '../pipelines/index.ts';
import { originNames, texts } from './texts.ts';

type FieldName = keyof typeof dealFields;

export function DealFilter({ onChange }: { onChange: (filter?: Filter) => void }) {
  const t = useTexts({ ...texts, ...originNames });
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [draft, setDraft] = useState<Filter>({ all: [] });
  const stores = useAllStores();
  const choices: Partial<Record<FieldName, OfferedField['choices']>> = {
    owner: [{ id: ME, name: t('me') }, ...(useAllUsers().data ?? [])],
    store: stores,
    stage: stageChoices(usePipelines().data),
    status: dealStatuses.map((id) => ({ id, name: t(id) })),
    origin: dealOrigins.map((id) => ({ id, name: t(id) })),
  };
  const offered = Object.fromEntries(
    (Object.keys(dealFields) as FieldName[]).map((name) => [
      name,
      { label: t(name), choices: choices[name], isHidden: choices[name]?.length === 0 },
    ]),
  );
  const applied = soundPartOf(dealFields, draft);

  function edit(next: Filter) {
    setDraft(next);
    onChange(soundPartOf(dealFields, next));
  }

  return (
    <>
      <Button
        startIcon={<ListFilter />}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('filter')} {applied && `(${conditionsIn(applied).length})`}
      </Button>
      {anchor && (
        <FilterPopover anchor={anchor} label={t('filter')} onClose={() => setAnchor(undefined)}>
          <FilterEditor fields={dealFields} offered={offered} value={draft} onChange={edit} />
        </FilterPopover>
      )}
    </>
  );
}

import { can, conditionsIn, contactFilterFields, type Filter } from '@balcao/contracts';
import { Box, Button, Stack } from '@mui/material';
import { ListFilter } from 'lucide-react';
import { Suspense, useState, type ComponentProps } from 'react';
import { useUser } from '../../../client/index.ts';
import { ChoiceMenu } from '../../../ui/ChoiceMenu.tsx';
import { soundPartOf } from '../../../ui/filters/FilterEditor.tsx';
import { FilterPopover } from '../../../ui/filters/FilterPopover.tsx';
import { hairline, onePane, optionsOf, Select, useTexts } from '../../../ui/index.ts';
import { useContactFields } from '../fields/index.ts';
import { ContactFilter, SegmentDialog, useSegments } from '../segments/index.ts';
import { texts } from './texts.ts';
import { useListState } from './useListState.ts';

export function ListControls({ columnMenu }: { columnMenu: ComponentProps<typeof ChoiceMenu> }) {
  const t = useTexts(texts);
  const [{ segment, filter }, change] = useListState();
  const { data: segments = [] } = useSegments();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isSaving, setSaving] = useState(false);
  const within = segments.find(({ id }) => id === segment)?.filter.all ?? [];
  return (
    <>
      {(segments.length > 0 || segment) && (
        <Select
          input={{ inputProps: { 'aria-label': t('segment') }, sx: { width: 200 } }}
          value={segment ?? null}
          options={optionsOf(segments, t('everyone'))}
          onChange={(id) => change({ segment: Number(id) })}
        />
      )}
      <Button
        startIcon={<ListFilter />}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        {t('filter')} {filter && `(${conditionsIn(filter).length})`}
      </Button>
      <Box sx={{ [onePane]: { display: 'none' } }}>
        <ChoiceMenu {...columnMenu} label={t('columns')} />
      </Box>
      <Suspense>
        {anchor && (
          <FilterPanel anchor={anchor} onSave={() => setSaving(true)} onClose={() => setAnchor(undefined)} />
        )}
        {isSaving && (
          <SegmentDialog
            segment={{ filter: { all: [...within, ...(filter?.all ?? [])] } }}
            onSaved={({ id }) => change({ segment: id, filter: undefined })}
            onClose={() => setSaving(false)}
          />
        )}
      </Suspense>
    </>
  );
}

/** The list follows each change at once. */
function FilterPanel({
  anchor,
  onSave,
  onClose,
}: {
  anchor: HTMLElement;
  onSave: () => void;
  onClose: () => void;
}) {
  const t = useTexts(texts);
  const maySave = can(useUser(), 'segments.manage');
  const fields = contactFilterFields(useContactFields().data ?? []);
  const [{ filter }, change] = useListState();
  const [draft, setDraft] = useState<Filter>(filter ?? { all: [] });
  function edit(next: Filter) {
    setDraft(next);
    change({ filter: soundPartOf(fields, next) });
  }
  function save() {
    onClose();
    onSave();
  }
  return (
    <FilterPopover anchor={anchor} label={t('filter')} onClose={onClose}>
      <ContactFilter value={draft} onChange={edit} />
      <Stack direction="row" sx={{ justifyContent: 'space-between', pt: 3, borderTop: hairline }}>
        <Button variant="text" disabled={draft.all.length === 0} onClick={() => edit({ all: [] })}>
          {t('clear')}
        </Button>
        {maySave && (
          <Button disabled={!filter} onClick={save}>
            {t('saveSegment')}
          </Button>
        )}
      </Stack>
    </FilterPopover>
  );
}

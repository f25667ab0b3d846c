import { api, OPT_OUT_BY_HAND } from '@balcao/contracts';
import { Button, Typography } from '@mui/material';
import { BellOff, Plus, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { call, refetch, usePagedList } from '../../../../client/index.ts';
import {
  ActionIcon,
  ConfirmDialog,
  FormDialog,
  PagedRows,
  PageSection,
  PhoneField,
  ResourceTable,
  SearchBox,
  sharedTexts,
  toast,
  useDates,
  useSearch,
  useTexts,
} from '../../../../ui/index.ts';
import { texts } from './texts.ts';

export function OptOuts() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { dateTime } = useDates();
  const search = useSearch();
  const searchParam = search.list.search;
  const [undoing, setUndoing] = useState<{ id: number; name: string }>();
  const [isAdding, setAdding] = useState(false);
  const list = usePagedList(['optOuts', searchParam], async (pageNumber) => {
    const { records, hasMore } = await call(api.optOuts.list, { query: { searchParam, pageNumber } });
    return { rows: records, hasMore };
  });

  async function add(body: { number: string }) {
    await call(api.optOuts.create, { body });
    await refetch(['optOuts']);
    toast(t('added'));
  }

  async function undo(id: number) {
    await call(api.optOuts.remove, { params: { id } });
    await refetch(['optOuts']);
    toast(t('undone'));
  }

  return (
    <>
      <Typography variant="h2" sx={{ mt: 10, mb: -3 }}>
        {t('optOuts')}
      </Typography>
      <PageSection
        title={t('optOuts')}
        description={t('optOutsHint')}
        tools={
          <>
            <SearchBox {...search.box} />
            <Button startIcon={<Plus />} onClick={() => setAdding(true)}>
              {t('add')}
            </Button>
          </>
        }
      >
        <PagedRows {...list} {...search.list} empty={{ icon: <BellOff />, text: t('noOptOuts') }}>
          {(rows) => (
            <ResourceTable
              label={t('optOuts')}
              rows={rows}
              columns={[
                { header: shared('name'), cell: ({ name }) => name },
                { header: t('number'), cell: ({ number }) => number },
                {
                  header: t('wrote'),
                  cell: ({ keyword }) => (keyword === OPT_OUT_BY_HAND ? t('byHand') : keyword),
                  wideOnly: true,
                },
                { header: t('when'), cell: ({ createdAt }) => dateTime(createdAt) },
              ]}
              actions={({ id, name, number }) => (
                <ActionIcon
                  label={t('undo', { name: name || number })}
                  icon={Undo2}
                  onClick={() => setUndoing({ id, name: name || number })}
                />
              )}
            />
          )}
        </PagedRows>
      </PageSection>
      {isAdding && (
        <FormDialog
          title={t('add')}
          width={420}
          schema={api.optOuts.create.body}
          initial={{ number: '' }}
          onSubmit={add}
          onClose={() => setAdding(false)}
        >
          <PhoneField name="number" label={t('number')} autoFocus />
        </FormDialog>
      )}
      {undoing && (
        <ConfirmDialog
          title={t('undo', undoing)}
          text={t('undoWarning')}
          confirmLabel={t('undoNow')}
          color="primary"
          onConfirm={() => undo(undoing.id)}
          onClose={() => setUndoing(undefined)}
        />
      )}
    </>
  );
}

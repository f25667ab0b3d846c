import { api, can, MOST_SELECTED, urlOf, type BulkChange, type ContactCriteria } from '@balcao/contracts';
import { Button, Stack, Typography } from '@mui/material';
import { X } from 'lucide-react';
import { useState } from 'react';
import { call, useLanguage, useUser } from '../../../client/index.ts';
import { ActionIcon, floatingShadow, hairline, sharedTexts, toast, useTexts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useContactFields } from '../fields/index.ts';
import { BulkDialog } from './BulkDialog.tsx';
import { bulkTexts } from './bulkTexts.ts';

interface Props {
  ids: number[];
  criteria: ContactCriteria;
  /** How many meet them. */
  total?: number;
  onClear: () => void;
}

export function BulkBar({ ids, criteria, total = 0, onClear }: Props) {
  const t = useTexts(bulkTexts);
  const shared = useTexts(sharedTexts);
  const language = useLanguage();
  const user = useUser();
  const [isAll, setAll] = useState(false);
  const [action, setAction] = useState<BulkChange['action']>();
  const [stores, { data: fields = [] }] = [useAllStores(), useContactFields()];
  const count = (isAll ? total : ids.length).toLocaleString(language);
  const which = isAll ? criteria : { ids };
  const isTooMany = !isAll && ids.length > MOST_SELECTED;
  const actions = [
    'tag',
    'untag',
    'setOwner',
    stores.length > 0 && 'setStore',
    fields.length > 0 && 'setField',
    can(user, 'contacts.delete') && 'delete',
  ] as const;

  async function apply(change: BulkChange) {
    const done = await call(api.contacts.changeMany, { body: { ...which, isAll, change } });
    toast(t(done.isDone ? 'done' : 'goesOn', { count: done.count.toLocaleString(language) }));
    onClear();
  }

  return (
    <Stack
      role="toolbar"
      aria-label={shared('actions')}
      direction="row"
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 2,
        mt: 3,
        p: 2,
        pl: 4,
        border: hairline,
        borderRadius: '10px',
        bgcolor: 'background.paper',
        boxShadow: floatingShadow,
      }}
    >
      <Typography sx={{ fontWeight: 500 }}>
        {isTooMany ? t('tooMany', { most: MOST_SELECTED }) : t('selected', { count })}
      </Typography>
      {!isAll && total > ids.length && can(user, 'contacts.changeAll') && (
        <Button variant="text" onClick={() => setAll(true)}>
          {t('selectAll', { count: total.toLocaleString(language) })}
        </Button>
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 2, ml: 'auto' }}>
        {actions.map(
          (each) =>
            each && (
              <Button key={each} disabled={isTooMany} onClick={() => setAction(each)}>
                {t(each)}
              </Button>
            ),
        )}
        {can(user, 'contacts.export') && !isTooMany && (
          <Button href={urlOf(api.spreadsheets.exportContacts, { query: { language, ...which } })} download>
            {t('export')}
          </Button>
        )}
        <ActionIcon label={t('clear')} icon={X} onClick={onClear} />
      </Stack>
      {action && (
        <BulkDialog action={action} count={count} onApply={apply} onClose={() => setAction(undefined)} />
      )}
    </Stack>
  );
}

import { api, itemValidities, type ContactList, type ItemValidity } from '@balcao/contracts';
import { Box, Button, Stack } from '@mui/material';
import { ArrowLeft, Download, Upload } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { callUnchecked } from '../../../client/index.ts';
import { Notice, Select, useTexts } from '../../../ui/index.ts';
import { useNumbers } from '../../channels/connections/index.ts';
import { ImportDialog } from '../../contacts/imports/index.ts';
import { CheckProgress } from './CheckProgress.tsx';
import { itemTexts } from './itemTexts.ts';
import { texts } from './texts.ts';
import { useSampleLink } from './useSampleLink.ts';

interface Props {
  list: ContactList;
  validity?: ItemValidity;
  onValidity: (validity?: ItemValidity) => void;
}

export function ListTools({ list, validity, onValidity }: Props) {
  const t = useTexts(itemTexts);
  const sample = useTexts(texts)('sample');
  const [isImporting, setImporting] = useState(false);
  const isOffline = useNumbers().rows?.every(({ status }) => status !== 'CONNECTED');

  return (
    <Stack sx={{ gap: 3, mb: 4 }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
        <Button component={Link} to="/contact-lists" startIcon={<ArrowLeft />}>
          {t('back')}
        </Button>
        <Button startIcon={<Upload />} onClick={() => setImporting(true)}>
          {t('import')}
        </Button>
        <Button startIcon={<Download />} {...useSampleLink()}>
          {sample}
        </Button>
        <Box sx={{ flex: 1 }} />
        <CheckProgress list={list} />
        <Select
          input={{ inputProps: { 'aria-label': t('show') } }}
          value={validity ?? null}
          options={[
            { value: null, label: t('all') },
            ...itemValidities.map((value) => ({ value, label: t(value) })),
          ]}
          onChange={(chosen) => onValidity(itemValidities.find((known) => known === chosen))}
        />
      </Stack>
      {list.uncheckedCount > 0 && (
        <Notice tone={isOffline ? 'warning' : 'info'}>{t(isOffline ? 'checkWaits' : 'checkIsSlow')}</Notice>
      )}
      {isImporting && (
        <ImportDialog
          title={t('importInto', { name: list.name })}
          contactListId={list.id}
          start={(parts) => callUnchecked(api.contactLists.upload, { params: { id: list.id }, ...parts })}
          onClose={() => setImporting(false)}
        />
      )}
    </Stack>
  );
}

import { api, contactListItems, type ContactListItem, type ItemValidity } from '@balcao/contracts';
import { Box, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleDashed, CircleX, Users } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { call, patchQueries, refetch, useLiveEvent } from '../../../client/index.ts';
import {
  ErrorState,
  PhoneField,
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  TextField,
  useTexts,
  writeNumber,
} from '../../../ui/index.ts';
import { itemTexts } from './itemTexts.ts';
import { ListTools } from './ListTools.tsx';

/** The others are in each item's form. */
const SHOWN_COLUMNS = 3;

export function ItemsPage({ id }: { id: number }) {
  const t = useTexts(itemTexts);
  const shared = useTexts(sharedTexts);
  const [validity, setValidity] = useState<ItemValidity>();
  const { data: list, error, refetch: retry } = useList(id);
  if (!list || error) return error && <ErrorState error={error} onRetry={retry} />;

  return (
    <ResourcePage
      resource={contactListItems}
      filter={{ contactListId: id, validity }}
      title={list.name}
      texts={{ ...itemTexts, empty: itemTexts[validity ? 'noneLikeThat' : 'empty'] }}
      icon={<Users />}
      nameOf={({ name }) => name}
      columns={[
        { header: shared('name'), cell: ({ name }) => name },
        { header: t('number'), cell: ({ number }) => writeNumber(number), width: 190 },
        {
          header: shared('email'),
          cell: ({ email }) => email && <SecondaryLine>{email}</SecondaryLine>,
          wideOnly: true,
        },
        ...list.columns.slice(0, SHOWN_COLUMNS).map(({ key, label }) => ({
          header: label,
          cell: ({ fields }: ContactListItem) => fields[key] && <SecondaryLine>{fields[key]}</SecondaryLine>,
          wideOnly: true,
        })),
        { header: 'WhatsApp', cell: (item) => <Validity item={item} />, width: 170 },
      ]}
      draftOf={(item) => ({
        name: item?.name ?? '',
        number: writeNumber(item?.number ?? ''),
        email: item?.email ?? '',
        fields: Object.fromEntries(list.columns.map(({ key }) => [key, item?.fields[key] ?? ''])),
        contactListId: id,
      })}
      fields={ItemFields}
    >
      <ListTools list={list} validity={validity} onValidity={setValidity} />
    </ResourcePage>
  );
}

function useList(id: number) {
  const queryKey = ['contactList', id];
  useLiveEvent('contactList', (event) => {
    if (event.action === 'delete') void refetch(queryKey);
    else if (event.contactList.id === id) patchQueries(queryKey, () => event.contactList);
  });
  return useQuery({ queryKey, queryFn: () => call(api.contactLists.show, { params: { id } }) });
}

const marks = {
  valid: { component: CircleCheck, sx: { color: 'success.main' } },
  invalid: { component: CircleX, sx: { color: 'error.main' } },
  unchecked: { component: CircleDashed },
};

function Validity({ item: { isWhatsappValid } }: { item: ContactListItem }) {
  const t = useTexts(itemTexts);
  const validity = isWhatsappValid === null ? 'unchecked' : isWhatsappValid ? 'valid' : 'invalid';
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 2, color: 'text.secondary' }}>
      <Box {...marks[validity]} />
      {t(validity)}
    </Stack>
  );
}

function ItemFields() {
  const t = useTexts(itemTexts);
  const shared = useTexts(sharedTexts);
  const { data: list } = useList(useWatch<ContactListItem, 'contactListId'>({ name: 'contactListId' }));
  return (
    <>
      <TextField name="name" label={shared('name')} autoFocus />
      <PhoneField name="number" label={t('number')} />
      <TextField name="email" type="email" label={shared('email')} />
      {list?.columns.map(({ key, label }) => (
        <TextField key={key} name={`fields.${key}`} label={label} hint={`{${key}}`} />
      ))}
    </>
  );
}

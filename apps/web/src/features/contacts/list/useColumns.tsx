import { type DetailedContact } from '@balcao/contracts';
import { Box, Stack } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { browserStorage, useLanguage, useUser } from '../../../client/index.ts';
import type { Choice } from '../../../ui/ChoiceMenu.tsx';
import { DotLabel, useDates, useTexts } from '../../../ui/index.ts';
import { useAllStores } from '../../accounts/stores/index.ts';
import { useAllUsers } from '../../accounts/users/index.ts';
import { builtInNames, originNames, useContactFields, writtenValueOf } from '../fields/index.ts';
import { ContactAddress } from '../records/index.ts';
import { useAllTags } from '../tags/index.ts';
import { texts } from './texts.ts';

export interface ContactColumn {
  /** The field's key. */
  id: string;
  name: string;
  isSortable?: boolean;
  cell: (contact: DetailedContact) => ReactNode;
}

const USUAL = ['number', 'email', 'tag'];
const USUAL_FIELDS = 2;

function useEveryColumn(): ContactColumn[] {
  const t = useTexts({
    ...builtInNames,
    number: texts.address,
    group: texts.group,
    noNumber: texts.noNumber,
  });
  const originName = useTexts(originNames);
  const language = useLanguage();
  const dates = useDates();
  const [{ data: fields = [] }, { data: tags = [] }, { data: users }, stores] = [
    useContactFields(),
    useAllTags(),
    useAllUsers(),
    useAllStores(),
  ];
  const builtIn = (id: keyof typeof builtInNames, cell: ContactColumn['cell']) => ({ id, name: t(id), cell });
  return [
    builtIn('number', (contact) => (
      <Box sx={{ maxWidth: 240 }}>
        <ContactAddress contact={contact} otherwise={t(contact.isGroup ? 'group' : 'noNumber')} />
      </Box>
    )),
    builtIn('email', ({ email }) => email),
    builtIn('tag', ({ tagIds }) => (
      <Stack direction="row" sx={{ gap: 2 }}>
        {tags
          .filter(({ id }) => tagIds.includes(id))
          .map((tag) => (
            <DotLabel key={tag.id} {...tag} />
          ))}
      </Stack>
    )),
    builtIn('owner', ({ ownerId }) => users?.find(({ id }) => id === ownerId)?.name),
    builtIn('store', ({ storeId }) => stores.find(({ id }) => id === storeId)?.name),
    builtIn(
      'origin',
      ({ origin }) => origin && [originName(origin.kind), origin.name].filter(Boolean).join(': '),
    ),
    builtIn('consent', ({ consentedAt }) => consentedAt && dates.date(consentedAt)),
    { ...builtIn('createdAt', ({ createdAt }) => dates.date(createdAt)), isSortable: true },
    ...fields.map((field) => ({
      id: field.key,
      name: field.label,
      isSortable: true,
      cell: (contact: DetailedContact) => writtenValueOf(contact.fields, field, language),
    })),
  ];
}

/** Those that the user chose in this browser, and the props of the menu that chooses them. */
export function useColumns() {
  const storageKey = `${useUser().id}:contactColumns`;
  const offered = useEveryColumn();
  const [stored, setStored] = useState(() => browserStorage.get(storageKey)?.split(','));
  const firstFields = (useContactFields().data ?? []).slice(0, USUAL_FIELDS).map(({ key }) => key);
  const columns = offered.filter(({ id }) => (stored ?? [...USUAL, ...firstFields]).includes(id));
  function onChange(ids: Choice['id'][]) {
    setStored(ids.map(String));
    browserStorage.set(storageKey, ids.join(','));
  }
  return { columns, menu: { offered, chosen: columns.map(({ id }) => id), onChange } };
}

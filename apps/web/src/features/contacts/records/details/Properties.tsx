import {
  api,
  can,
  readFieldValue,
  type ContactField,
  type FullContact,
  type RequestOf,
} from '@balcao/contracts';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { call, useLanguage, useUser } from '../../../../client/index.ts';
import { optionsOf, useTexts, writeNumber, type SelectValue } from '../../../../ui/index.ts';
import { useAllStores } from '../../../accounts/stores/index.ts';
import { useAllUsers } from '../../../accounts/users/index.ts';
import {
  builtInNames,
  originNames,
  useContactFields,
  valueOptionsOf,
  writtenValueOf,
} from '../../fields/index.ts';
import { texts as contactTexts } from '../texts.ts';
import { useAccountFacts } from '../useAccountFacts.tsx';
import { cacheContact } from '../useFullContact.ts';
import { Fact, Property } from './Property.tsx';
import { texts } from './texts.ts';

/** After these, an empty field is shown only on request. */
const ALWAYS_SHOWN = 6;
const NONE = '—';

type Changes = RequestOf<typeof api.contacts.update>['body'];

export function Properties({ contact, isOnPage }: { contact: FullContact; isOnPage?: boolean }) {
  const t = useTexts({ ...texts, connection: contactTexts.origin });
  const [builtIn, originName] = [useTexts(builtInNames), useTexts(originNames)];
  const language = useLanguage();
  const manages = can(useUser(), 'contacts.manage');
  const [{ data: fields = [] }, { data: users }, stores] = [
    useContactFields(),
    useAllUsers(),
    useAllStores(),
  ];
  const accounts = useAccountFacts(contact);
  const [showsAll, setShowsAll] = useState(false);
  const { id, ownerId, origin, whatsapp } = contact;

  const savingAs = (changesOf: (value: SelectValue) => Changes) =>
    manages
      ? (value: SelectValue) =>
          call(api.contacts.update, { params: { id }, body: changesOf(value) }).then(cacheContact)
      : undefined;
  const textOf = (field: ContactField) => writtenValueOf(contact.fields, field, language);
  const shown = fields.filter((field, place) => showsAll || place < ALWAYS_SHOWN || textOf(field));
  const identities = contact.identities.filter(({ kind, isPrimary, isVerified }) =>
    kind === 'number'
      ? !isPrimary &&
        (!isVerified || contact.identities.some((other) => other.kind === 'number' && other.isPrimary))
      : isOnPage && kind === 'lid',
  );

  return (
    <Stack sx={{ gap: 0.5, mr: -1 }}>
      {identities.map(({ kind, value, isVerified }) => (
        <Fact
          key={value}
          label={t(kind !== 'number' ? 'hiddenIdentity' : isVerified ? 'otherNumber' : 'toldNumber')}
        >
          {kind === 'number' ? writeNumber(value) : value} {!isVerified && `(${t('unverified')})`}
        </Fact>
      ))}
      {accounts.map(({ name, value }, place) => (
        <Fact key={place} label={name}>
          {value}
        </Fact>
      ))}
      <Property
        label={builtIn('email')}
        value={contact.email}
        onSave={savingAs((email) => ({ email: String(email).trim() }))}
      />
      {shown.map((field) => {
        const text = textOf(field);
        return (
          <Property
            key={field.id}
            label={field.label}
            value={text}
            options={valueOptionsOf(field, language, text)}
            hint={text && readFieldValue(field, text) === undefined ? t('misfit') : undefined}
            onSave={savingAs((value) => ({ fields: { [field.key]: value } }))}
          />
        );
      })}
      {manages && shown.length < fields.length && (
        <Button
          variant="text"
          size="small"
          onClick={() => setShowsAll(true)}
          sx={{ alignSelf: 'start', ml: -2 }}
        >
          {t('moreFields', { count: fields.length - shown.length })}
        </Button>
      )}
      {contact.otherInfo.map(
        ({ name, value }, place) =>
          value && (
            <Fact key={place} label={name}>
              {value}
            </Fact>
          ),
      )}
      <Property
        label={builtIn('owner')}
        value={ownerId}
        options={optionsOf(
          users?.filter((user) => user.active || user.id === ownerId),
          NONE,
        )}
        onSave={savingAs((value) => ({ ownerId: value as number | null }))}
      />
      {stores.length > 0 && (
        <Property
          label={builtIn('store')}
          value={contact.storeId}
          options={optionsOf(stores, NONE)}
          onSave={savingAs((value) => ({ storeId: value as number | null }))}
        />
      )}
      {!contact.isGroup && (isOnPage || contact.isBotDisabled) && (
        <Property
          label={t('bot')}
          value={contact.isBotDisabled ? 'off' : null}
          options={[
            { value: null, label: t('botsAnswer') },
            { value: 'off', label: t('botsKeepOut') },
          ]}
          onSave={savingAs((value) => ({ isBotDisabled: value === 'off' }))}
        />
      )}
      {origin && (
        <Fact label={builtIn('origin')}>
          {[originName(origin.kind), origin.name].filter(Boolean).join(': ')}
        </Fact>
      )}
      {isOnPage && origin?.clickId && <Fact label={t('clickId')}>{origin.clickId}</Fact>}
      {whatsapp && <Fact label={t('connection')}>{whatsapp.name}</Fact>}
    </Stack>
  );
}

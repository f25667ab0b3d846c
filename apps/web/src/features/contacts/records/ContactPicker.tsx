import { contacts, type Contact } from '@balcao/contracts';
import { Autocomplete, OutlinedInput, Stack, Typography } from '@mui/material';
import { Plus } from 'lucide-react';
import { useId, useState } from 'react';
import { useResourceList } from '../../../client/index.ts';
import { Field, sharedTexts, suggestionList, useDelayed, useTexts } from '../../../ui/index.ts';
import { ContactAddress } from './ContactAddress.tsx';
import { ContactLabel } from './ContactLabel.tsx';
import ContactDialog from './form/ContactDialog.tsx';
import { texts } from './texts.ts';
import { useContactName } from './useContactName.ts';

const TYPING_PAUSE_MS = 200;

interface Props {
  value: Contact | null;
  onChange: (contact: Contact | null) => void;
  label: string;
  error?: string;
  autoFocus?: boolean;
  /** Offers only these contacts, and no new one. */
  only?: (contact: Contact) => boolean;
}

/** A contact, or the text to make a new one from. */
type Option = Contact | { typed: string };

function draftFrom(typed: string) {
  if (/^[\d\s()+.-]+$/.test(typed)) return { number: typed };
  return /^\S+@\S+$/.test(typed) ? { email: typed } : { name: typed };
}

/** Finds a contact by name, number or e-mail as one types, and offers to create it. */
export default function ContactPicker({ value, onChange, label, error, autoFocus, only }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const nameOf = useContactName();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [creating, setCreating] = useState<string>();
  const search = useDelayed(typed, TYPING_PAUSE_MS);
  const { query, rows = [] } = useResourceList(contacts, search);
  // Enter must never choose from the answer to an earlier search.
  const isStale = search !== typed || query.isPlaceholderData || query.isPending;
  const options: Option[] = only ? rows.filter(only) : [...rows, ...(typed ? [{ typed }] : [])];

  return (
    <>
      <Autocomplete<Option>
        id={id}
        value={value}
        options={isStale ? [] : options}
        filterOptions={(all) => all}
        autoHighlight
        forcePopupIcon={false}
        loading={isStale}
        loadingText={`${shared('loading')}…`}
        noOptionsText={t('noneFound')}
        getOptionKey={(option) => ('id' in option ? option.id : 'new')}
        getOptionLabel={(option) => ('id' in option ? nameOf(option) : option.typed)}
        isOptionEqualToValue={(one, other) => 'id' in one && 'id' in other && one.id === other.id}
        onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text.trim() : '')}
        onChange={(_event, option) =>
          option && 'typed' in option ? setCreating(option.typed) : onChange(option)
        }
        slotProps={suggestionList}
        renderOption={({ key, ...props }, option) => (
          <li key={key} {...props}>
            {'id' in option ? (
              <ContactLabel contact={option} />
            ) : (
              <Stack direction="row" sx={{ alignItems: 'center', gap: 4, p: 2, overflowWrap: 'anywhere' }}>
                <Plus />
                {t('addNamed', { name: option.typed })}
              </Stack>
            )}
          </li>
        )}
        renderInput={({ slotProps: { input, htmlInput } }) => (
          <Field id={id} label={label} error={query.error?.message ?? error}>
            <OutlinedInput
              ref={input.ref}
              autoFocus={autoFocus}
              placeholder={t('searchHint')}
              endAdornment={
                value &&
                !value.number &&
                !typed && (
                  <Typography
                    color="textSecondary"
                    sx={{ flex: 'none', maxWidth: '55%', pr: 2, fontSize: 12 }}
                  >
                    <ContactAddress contact={value} />
                  </Typography>
                )
              }
              inputProps={{ ...htmlInput, className: undefined, maxLength: 200 }}
              sx={{ '&&&': { p: 0 } }}
            />
          </Field>
        )}
      />
      {creating !== undefined && (
        <ContactDialog
          initial={draftFrom(creating)}
          onSaved={onChange}
          onClose={() => setCreating(undefined)}
        />
      )}
    </>
  );
}

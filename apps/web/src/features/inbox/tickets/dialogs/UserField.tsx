import type { User } from '@balcao/contracts';
import { Autocomplete, createFilterOptions, OutlinedInput, Typography } from '@mui/material';
import { useState } from 'react';
import { Field, sharedTexts, suggestionList, useField, useTexts } from '../../../../ui/index.ts';
import { useAllUsers } from '../../../accounts/users/index.ts';
import { texts } from './texts.ts';

/** Whatever the case and accents. Typing finds those past the limit. */
const matching = createFilterOptions<User>({ trim: true, limit: 50 });

export function UserField() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { data: users = [], error, isPending } = useAllUsers();
  const [isTyping, setIsTyping] = useState(false);
  const { value, setValue, frame, input } = useField<number | null>({ name: 'userId', label: t('user') });

  return (
    <Field {...frame} error={frame.error ?? error?.message}>
      <Autocomplete<User>
        id={input.id}
        value={users.find(({ id }) => id === value) ?? null}
        options={users.filter(({ active }) => active)}
        filterOptions={matching}
        getOptionKey={({ id }) => id}
        getOptionLabel={({ name }) => name}
        autoHighlight
        // Tab takes the best match, but merely looking at the list chooses nobody.
        autoSelect={isTyping}
        onInputChange={(_event, text, reason) => setIsTyping(reason === 'input' && text.trim() !== '')}
        loading={isPending}
        loadingText={`${shared('loading')}…`}
        noOptionsText={t('noSuchUser')}
        onChange={(_event, user) => setValue(user?.id ?? null)}
        slotProps={suggestionList}
        renderOption={({ key, ...props }, { name, queues }) => (
          <li key={key} {...props}>
            {name}
            <Typography
              noWrap
              variant="caption"
              color="textSecondary"
              sx={{ flex: 1, pl: 2, textAlign: 'right' }}
            >
              {queues.map((queue) => queue.name).join(', ')}
            </Typography>
          </li>
        )}
        renderInput={({ slotProps }) => (
          <OutlinedInput
            {...input}
            ref={slotProps.input.ref}
            fullWidth
            autoFocus
            placeholder={t('nobody')}
            inputProps={{ ...slotProps.htmlInput, className: undefined }}
            sx={{ '&&&': { p: 0 } }}
          />
        )}
      />
    </Field>
  );
}

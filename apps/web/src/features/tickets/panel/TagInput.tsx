import type { TagLabel } from '@balcao/contracts';
import { Autocomplete, OutlinedInput } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { DotLabel, fold, Pill, sharedTexts, suggestionList, useTexts } from '../../../ui/index.ts';
import { useEveryTag } from '../directory.ts';
import { texts } from './texts.ts';

const SHORTEST_NAME = 3;

/** A tag, or the name of one to create. */
type Option = TagLabel | { name: string };

interface Props {
  taken: TagLabel[];
  autoFocus?: boolean;
  onPick: (option: Option) => void;
}

export function TagInput({ taken, autoFocus, onPick }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { data: every, error, isPending } = useEveryTag();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const exists = every?.some((tag) => fold(tag.name) === fold(name));
  const free = every?.filter(
    (tag) => fold(tag.name).includes(fold(name)) && !taken.some(({ id }) => id === tag.id),
  );
  const options: Option[] = [
    ...(free ?? []),
    ...(exists === false && name.length >= SHORTEST_NAME ? [{ name }] : []),
  ];

  return (
    <Autocomplete<Option>
      value={null}
      inputValue={typed}
      options={options}
      filterOptions={(all) => all}
      getOptionKey={(option) => ('id' in option ? option.id : 'new')}
      getOptionLabel={(option) => option.name}
      autoHighlight
      forcePopupIcon={false}
      loading={isPending}
      loadingText={`${shared('loading')}…`}
      noOptionsText={error?.message ?? t(exists ? 'hasTag' : 'typeToCreate')}
      onInputChange={(_event, text, reason) => setTyped(reason === 'input' ? text : '')}
      onChange={(_event, option) => option && onPick(option)}
      slotProps={suggestionList}
      renderOption={({ key, ...props }, option) => (
        <li key={key} {...props}>
          {'id' in option ? (
            <>
              <DotLabel {...option} /> {option.kanban === 1 && <Pill>{t('lane')}</Pill>}
            </>
          ) : (
            <>
              <Plus /> {t('createTag', option)}
            </>
          )}
        </li>
      )}
      renderInput={({ slotProps: { input, htmlInput } }) => (
        <OutlinedInput
          ref={input.ref}
          fullWidth
          autoFocus={autoFocus}
          placeholder={t('addTag')}
          inputProps={{ ...htmlInput, className: undefined, maxLength: 50, 'aria-label': t('addTag') }}
          sx={{ '&&&': { p: 0 } }}
        />
      )}
    />
  );
}

import type { TagLabel } from '@balcao/contracts';
import { Autocomplete, OutlinedInput, Paper, type PaperProps } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import {
  bestMatches,
  DotLabel,
  fold,
  Pill,
  sharedTexts,
  suggestionList,
  TypeForMoreHint,
  useTexts,
} from '../../../ui/index.ts';
import { useAllTags } from './useAllTags.ts';
import { texts } from './texts.ts';

const SHORTEST_NAME = 3;

/** A tag, or the name of one to create. */
type Option = TagLabel | { name: string };

interface Props {
  label: string;
  taken: TagLabel[];
  autoFocus?: boolean;
  onPick: (option: Option) => void;
}

const PartialList = ({ children, ...props }: PaperProps) => (
  <Paper {...props}>
    {children}
    <TypeForMoreHint />
  </Paper>
);

export function TagInput({ label, taken, autoFocus, onPick }: Props) {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const { data: every, error, isPending } = useAllTags();
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const free = (every ?? []).filter((tag) => !taken.some(({ id }) => id === tag.id));
  const { matches, hasMore } = bestMatches(free, name, (tag) => tag.name);
  const exists = every && [...matches, ...taken].some((tag) => fold(tag.name) === fold(name));
  const options: Option[] = [
    ...matches,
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
      slots={hasMore ? { paper: PartialList } : undefined}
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
          placeholder={label}
          inputProps={{ ...htmlInput, className: undefined, maxLength: 50, 'aria-label': label }}
          sx={{ '&&&': { p: 0 } }}
        />
      )}
    />
  );
}

import { api, writeMoney, type MotorcycleLabel } from '@balcao/contracts';
import { Autocomplete, OutlinedInput, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../../client/index.ts';
import {
  Field,
  fold,
  RetryNotice,
  sharedTexts,
  suggestionList,
  useField,
  useTexts,
} from '../../../ui/index.ts';
import { catalogueTexts } from './texts.ts';

const MOST_SUGGESTED = 50;

interface Props {
  name: string;
  autoFocus?: boolean;
  only?: (motorcycle: MotorcycleLabel) => boolean;
  onChosen?: () => void;
}

function matching(motorcycles: MotorcycleLabel[], { inputValue }: { inputValue: string }) {
  const words = fold(inputValue).split(' ');
  return motorcycles
    .filter(({ name, crmId }) => words.every((word) => fold(`${name} ${crmId}`).includes(word)))
    .slice(0, MOST_SUGGESTED);
}

/** Finds a motorcycle by any words of its name, or by its CRM id. The form holds its id. */
export function MotorcycleField({ name, autoFocus, only = () => true, onChosen }: Props) {
  const t = useTexts(catalogueTexts);
  const shared = useTexts(sharedTexts);
  const { value, setValue, frame, input } = useField<number | null>({ name, label: t('motorcycle') });
  const query = useQuery({
    queryKey: ['motorcyclesAll'],
    queryFn: () => call(api.motorcycles.listAll, { query: {} }),
  });
  const all = query.data?.motorcycles ?? [];
  return (
    <div>
      <Autocomplete<MotorcycleLabel>
        id={frame.id}
        value={all.find(({ id }) => id === value) ?? null}
        options={all.filter((motorcycle) => motorcycle.id === value || only(motorcycle))}
        filterOptions={matching}
        autoHighlight
        forcePopupIcon={false}
        loading={query.isPending}
        loadingText={`${shared('loading')}…`}
        noOptionsText={t(query.error ? 'motorcyclesFailed' : 'noMotorcycles')}
        getOptionKey={({ id }) => id}
        getOptionLabel={(motorcycle) => motorcycle.name}
        onChange={(_event, chosen) => {
          setValue(chosen?.id ?? null);
          if (chosen) onChosen?.();
        }}
        slotProps={suggestionList}
        renderOption={({ key, ...props }, motorcycle) => (
          <li key={key} {...props}>
            <Typography sx={{ flex: 1 }}>{motorcycle.name}</Typography>
            <Typography color="textSecondary">{writeMoney(motorcycle.value)}</Typography>
          </li>
        )}
        renderInput={({ slotProps }) => (
          <Field {...frame}>
            <OutlinedInput
              ref={slotProps.input.ref}
              inputRef={input.inputRef}
              aria-describedby={input['aria-describedby']}
              autoFocus={autoFocus}
              placeholder={t('findMotorcycle')}
              inputProps={{ ...slotProps.htmlInput, className: undefined, maxLength: 200 }}
              sx={{ '&&&': { p: 0 } }}
            />
          </Field>
        )}
      />
      <RetryNotice query={query} />
    </div>
  );
}

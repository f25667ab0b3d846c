import { Box, FormHelperText, OutlinedInput, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ApiError } from '../../../../client/index.ts';
import { Select, toastError, type SelectProps, type SelectValue } from '../../../../ui/index.ts';

const row = {
  display: 'grid',
  gridTemplateColumns: '92px minmax(0, 1fr)',
  columnGap: 1,
  alignItems: 'baseline',
};
const name = { fontSize: 12, color: 'text.secondary', overflowWrap: 'anywhere' };
/** It reads as plain text until it is pointed at. */
const quiet = {
  width: '100%',
  '&:not(:hover, .Mui-focused, .Mui-error)': {
    bgcolor: 'transparent',
    '& fieldset': { borderColor: 'transparent' },
    '& .lucide': { opacity: 0 },
  },
};

export function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Box sx={{ ...row, py: 1.5 }}>
      <Typography sx={name}>{label}</Typography>
      <Typography sx={{ px: 2.5, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{children}</Typography>
    </Box>
  );
}

interface Props {
  label: string;
  value: SelectValue;
  /** With these it is picked, and not typed. */
  options?: SelectProps['options'];
  hint?: string;
  /** Without it, the value is only shown. */
  onSave?: (value: SelectValue) => Promise<unknown>;
}

/** A value that is changed where it stands. Enter or leaving it saves, and Escape gives up. A refused one stays to be corrected. */
export function Property({ label, value, options, hint, onSave }: Props) {
  const id = useId();
  const [draft, setDraft] = useState<SelectValue>();
  const saving = useMutation({
    mutationFn: async (next: SelectValue) => onSave?.(next),
    onSuccess: (_saved, next) => setDraft((current) => (current === next ? undefined : current)),
    // The panel may have moved on to another ticket.
    onError: (error) => document.getElementById(id) ?? toastError(error),
  });
  const shown = draft === undefined ? value : draft;
  if (!onSave)
    return value ? (
      <Fact label={label}>{options?.find((each) => each.value === value)?.label ?? value}</Fact>
    ) : null;

  function save(next: SelectValue) {
    const isSent = saving.isPending && saving.variables === next;
    if (next === value && !saving.isPending) giveUp();
    else if (!isSent) saving.mutate(next);
  }
  function giveUp() {
    setDraft(undefined);
    saving.reset();
  }
  function handleKey(event: KeyboardEvent) {
    const isEnter = event.key === 'Enter' && !event.shiftKey;
    if (!isEnter && (event.key !== 'Escape' || draft === undefined)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isEnter) save(shown);
    else giveUp();
  }

  const { error } = saving;
  const [refusal = error?.message] = Object.values((error instanceof ApiError && error.body.fields) || {});
  const note = refusal ?? hint;
  const input = { id, error: Boolean(error), 'aria-describedby': note && `${id}-note`, sx: quiet };
  return (
    <Box sx={row}>
      <Typography component="label" htmlFor={id} sx={name}>
        {label}
      </Typography>
      {options ? (
        <Select
          input={input}
          value={shown}
          options={options}
          onChange={(next) => {
            setDraft(next);
            save(next);
          }}
        />
      ) : (
        <OutlinedInput
          {...input}
          multiline
          maxRows={6}
          autoComplete="off"
          placeholder="—"
          value={shown ?? ''}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={handleKey}
          onBlur={() => save(shown)}
        />
      )}
      {note && (
        <FormHelperText
          id={`${id}-note`}
          role={refusal && 'alert'}
          error={Boolean(refusal)}
          sx={{ gridColumn: 2, mt: 0.5, px: 2.5 }}
        >
          {note}
        </FormHelperText>
      )}
    </Box>
  );
}

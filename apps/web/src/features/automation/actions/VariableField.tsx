import { MOST_TEXT } from '@balcao/contracts';
import { Menu } from '@mui/material';
import { Braces } from 'lucide-react';
import { useRef, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { ActionIcon, TextField, useTexts } from '../../../ui/index.ts';
import { useVariableItems, type OfferedVariable } from '../../contacts/fields/index.ts';
import { texts } from './texts.ts';

interface Props {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  /** Besides those of every text. */
  variables?: OfferedVariable[];
  /** With it, the text may have several lines. */
  minRows?: number;
  maxLength?: number;
}

/** A text with a button that puts a variable where the caret is. */
export function VariableField({ variables, maxLength = MOST_TEXT, ...props }: Props) {
  const t = useTexts(texts);
  const { setValue } = useFormContext();
  const frame = useRef<HTMLDivElement>(null);
  const hasCaret = useRef(false);
  const [anchor, setAnchor] = useState<HTMLElement>();
  const items = useVariableItems(insert, variables);

  function insert(variable: string) {
    const box = frame.current?.querySelector<HTMLInputElement>('input, textarea');
    setAnchor(undefined);
    if (!box || box.value.length + variable.length > maxLength) return;
    if (!hasCaret.current) box.selectionStart = box.value.length;
    box.setRangeText(variable, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    setValue(props.name, box.value, { shouldDirty: true });
    // The menu hands the focus back first.
    setTimeout(() => box.focus());
  }

  return (
    <>
      <TextField
        {...props}
        {...(props.minRows && { multiline: true, maxRows: 12 })}
        ref={frame}
        onFocus={() => (hasCaret.current = true)}
        slotProps={{ input: { maxLength } }}
        endAdornment={
          <ActionIcon
            label={t('insertVariable')}
            icon={Braces}
            aria-haspopup="menu"
            onClick={(event) => setAnchor(event.currentTarget)}
            sx={{ alignSelf: 'start', my: props.minRows ? -1.5 : 0 }}
          />
        }
      />
      {anchor && (
        <Menu
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          slotProps={{ list: { sx: { minWidth: 240 } } }}
        >
          {items}
        </Menu>
      )}
    </>
  );
}

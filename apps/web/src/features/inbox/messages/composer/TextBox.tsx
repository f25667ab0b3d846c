import { InputBase, useMediaQuery, type InputBaseProps } from '@mui/material';
import { useEffect, type KeyboardEvent, type RefObject, type TextareaHTMLAttributes } from 'react';
import { phone, touch } from '../../../../ui/index.ts';

const look = {
  px: 3.5,
  pt: 2.5,
  pb: 1.5,
  typography: 'subtitle1',
  [phone]: { fontSize: 16 },
  '& textarea::placeholder': { color: 'text.secondary', opacity: 1, whiteSpace: 'nowrap' },
};

interface Props extends Pick<InputBaseProps, 'placeholder' | 'value' | 'onPaste'> {
  input: RefObject<HTMLTextAreaElement | null>;
  attributes: TextareaHTMLAttributes<HTMLElement>;
  /** Takes the focus even where that brings up a keyboard. */
  wasAskedFor: boolean;
  onChange: (text: string) => void;
  /** Sees a key first, and keeps it by preventing its default. */
  onKeyDown?: (event: KeyboardEvent) => void;
  onEnter: () => void;
  /** Enter breaks the line, and takes Ctrl or ⌘ to send. */
  hasParagraphs?: boolean;
}

/** Enter sends, except on a touch screen or in the middle of composing a character. */
export function TextBox({
  input,
  attributes,
  wasAskedFor,
  onChange,
  onKeyDown,
  onEnter,
  hasParagraphs,
  ...props
}: Props) {
  const onTouchScreen = useMediaQuery(touch, { noSsr: true });
  useEffect(() => {
    const end = input.current?.value.length ?? 0;
    input.current?.setSelectionRange(end, end);
  }, [input]);

  function handleKey(event: KeyboardEvent) {
    // Safari ends the composition before the key that ends it, and marks that key with 229.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    onKeyDown?.(event);
    if (event.defaultPrevented || event.key !== 'Enter' || event.shiftKey || onTouchScreen) return;
    if (hasParagraphs && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <InputBase
      {...props}
      multiline
      fullWidth
      maxRows={hasParagraphs && !onTouchScreen ? 12 : 5}
      autoFocus={wasAskedFor || !onTouchScreen}
      inputRef={input}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={handleKey}
      inputProps={attributes}
      sx={look}
    />
  );
}

/** Writes at the caret, as typing would, and gives the whole text. */
export function insertAtCaret(input: HTMLTextAreaElement, text: string): string {
  input.setRangeText(text, input.selectionStart, input.selectionEnd, 'end');
  return input.value;
}

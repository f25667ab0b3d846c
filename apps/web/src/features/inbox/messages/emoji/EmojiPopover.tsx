import type { Language } from '@balcao/contracts';
import { Box, Popover, type PopoverProps } from '@mui/material';
import enData from 'emoji-picker-element-data/en/cldr/data.json?url';
import esData from 'emoji-picker-element-data/es/cldr/data.json?url';
import ptData from 'emoji-picker-element-data/pt/cldr/data.json?url';
import en from 'emoji-picker-element/i18n/en';
import es from 'emoji-picker-element/i18n/es';
import pt from 'emoji-picker-element/i18n/pt_BR';
import Picker from 'emoji-picker-element/picker';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLanguage } from '../../../../client/index.ts';
import { color, phone } from '../../../../ui/index.ts';

/** Served by this install: without a `dataSource` the picker would ask a CDN. */
const wordings = {
  pt: { dataSource: ptData, i18n: pt },
  en: { dataSource: enData, i18n: en },
  es: { dataSource: esData, i18n: es },
} satisfies Record<Language, unknown>;

const look = {
  display: 'flex',
  height: 360,
  '& emoji-picker': {
    height: '100%',
    colorScheme: 'inherit',
    '--background': color('background.paper'),
    '--border-size': '0px',
    '--border-color': color('divider'),
    '--button-hover-background': color('action.hover'),
    '--button-active-background': color('action.selected'),
    '--category-font-color': color('text.primary'),
    '--indicator-color': color('primary.main'),
    '--outline-color': color('primary.main'),
    '--input-border-color': color('control.border'),
    '--input-border-radius': '6px',
    '--input-font-color': color('text.primary'),
    '--input-placeholder-color': color('text.secondary'),
    '--input-font-size': '13px',
    '--input-padding': '6px 10px',
    [phone]: { '--num-columns': '7', '--input-font-size': '16px', '--category-emoji-padding': '6px' },
  },
};

type Props = Omit<PopoverProps, 'open' | 'onClose'> & {
  onPick: (emoji: string) => void;
  onClose: () => void;
};

export default function EmojiPopover({ onPick, ...popover }: Props) {
  const locale = useLanguage();
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const pick = useEffectEvent(onPick);

  useEffect(() => {
    if (!frame) return;
    const picker = new Picker({ locale, ...wordings[locale] });
    picker.addEventListener('emoji-click', ({ detail }) => detail.unicode && pick(detail.unicode));
    frame.append(picker);
    const focusing = requestAnimationFrame(() => picker.shadowRoot?.querySelector('input')?.focus());
    return () => {
      cancelAnimationFrame(focusing);
      picker.remove();
    };
  }, [frame, locale]);

  return (
    <Popover
      open
      {...popover}
      slotProps={{ paper: { role: 'dialog', 'aria-label': wordings[locale].i18n.regionLabel } }}
    >
      <Box ref={setFrame} sx={{ ...look, width: 344, [phone]: { width: 308 }, '& > *': { flex: 1 } }} />
    </Popover>
  );
}

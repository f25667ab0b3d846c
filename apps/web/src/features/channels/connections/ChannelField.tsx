import { channelAbilities, channelNames, type ChannelName } from '@balcao/contracts';
import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useLanguage } from '../../../client/index.ts';
import { color, Field, useField, useTexts } from '../../../ui/index.ts';
import { nameOfChannel, screensOf } from '../slots/index.ts';
import { texts } from './texts.ts';

/** The first stands for every way of connecting a number. */
const OFFERED = channelNames.filter((name, place) => place === 0 || !channelAbilities[name].numbers);

const tiles = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(128px, 1fr))',
  gap: 2,
  '&& > button': {
    m: 0,
    gap: 2,
    justifyContent: 'start',
    border: `1px solid ${color('divider')}`,
    borderRadius: '6px',
  },
  '&& > .Mui-selected': { borderColor: 'primary.main' },
};

export function ChannelField() {
  const t = useTexts(texts);
  const language = useLanguage();
  const { value, setValue, frame } = useField<ChannelName>({ name: 'channel', label: t('channel') });
  return (
    <Field {...frame} group>
      <ToggleButtonGroup
        exclusive
        value={value}
        onChange={(_event, chosen: ChannelName | null) => chosen && setValue(chosen)}
        sx={tiles}
      >
        {OFFERED.flatMap((channel) => screensOf({ channel }) ?? []).map((screens) => (
          <ToggleButton key={screens.name} value={screens.name}>
            <screens.icon /> {nameOfChannel(screens, language)}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </Field>
  );
}

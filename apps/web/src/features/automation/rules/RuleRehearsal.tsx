import { api, rules, type Rule } from '@balcao/contracts';
import { useId, useState } from 'react';
import { call, replaceRow } from '../../../client/index.ts';
import { SwitchRow, useTexts } from '../../../ui/index.ts';
import { useActionWords } from '../actions/index.ts';
import { RehearsalDialog } from '../runs/index.ts';
import { texts } from './texts.ts';

interface Props {
  rule: Omit<Rule, 'id'> & { id?: number };
  /** For a saved rule that is off. */
  offersToTurnOn?: boolean;
  onClose: () => void;
}

export function RuleRehearsal({ rule, offersToTurnOn, onClose }: Props) {
  const t = useTexts(texts);
  const wordsOf = useActionWords();
  const switchId = useId();
  const [includesPast, setIncludesPast] = useState(false);
  const { id } = rule;
  const turnOn =
    offersToTurnOn && id
      ? async () =>
          replaceRow(
            rules,
            await call(api.rules.update, { params: { id }, body: { isOn: true, includesPast } }),
          )
      : undefined;

  return (
    <RehearsalDialog
      name={rule.name}
      rehearse={() => call(api.rules.rehearse, { body: rule })}
      alsoDoes={rule.actions
        .filter(({ action }) => action !== 'message.send')
        .map(wordsOf)
        .join(' → ')}
      onTurnOn={turnOn}
      turnOnLabel={(result) =>
        includesPast && result ? t('turnOnWithPast', { count: result.pastCount }) : undefined
      }
      onClose={onClose}
    >
      {({ pastCount }) =>
        turnOn &&
        pastCount > 0 && (
          <SwitchRow
            id={switchId}
            label={t('includesPast', { count: pastCount })}
            hint={t('includesPastHint')}
            checked={includesPast}
            onChange={setIncludesPast}
          />
        )
      }
    </RehearsalDialog>
  );
}

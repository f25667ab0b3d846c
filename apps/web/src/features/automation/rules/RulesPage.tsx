import { connections, isTimed, rules, type Rule } from '@balcao/contracts';
import { Box, Button } from '@mui/material';
import { History, Link2, Zap } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { navigate, useLanguage, useResourceList } from '../../../client/index.ts';
import { useFilterWords } from '../../../ui/filters/useFilterWords.ts';
import {
  ActionIcon,
  onePane,
  ResourcePage,
  SecondaryLine,
  sharedTexts,
  useTexts,
} from '../../../ui/index.ts';
import { nameIn, useActionWords } from '../actions/index.ts';
import { runTexts, TurnOnSwitch, useRuleFields } from '../runs/index.ts';
import { AddressDialog } from './AddressDialog.tsx';
import { callTexts } from './callTexts.ts';
import { RuleFields } from './RuleFields.tsx';
import { RuleLog } from './RuleLog.tsx';
import { RuleRehearsal } from './RuleRehearsal.tsx';
import { texts } from './texts.ts';
import { blankTrigger, useTriggerWords } from './triggers.ts';

export default function RulesPage() {
  const [t, shared, run] = [useTexts(texts), useTexts(sharedTexts), useTexts(runTexts)];
  // A recipe brings the rule that it has just installed, once.
  const installed = useLocation().state as Rule | null;
  const [rehearsing, setRehearsing] = useState(installed ?? undefined);
  const [reading, setReading] = useState<Rule>();
  const [addressedId, setAddressedId] = useState<number>();
  const addressed = useResourceList(rules).rows?.find(({ id }) => id === addressedId);
  const offerToTurnOn = (rule: Rule) => (rule.hookPath ? setAddressedId(rule.id) : setRehearsing(rule));
  const ofCall = useTexts(callTexts);
  const sentenceOf = useSentence();
  useEffect(() => {
    if (installed) navigate('/rules', { replace: true });
  }, [installed]);

  return (
    <ResourcePage
      resource={rules}
      texts={texts}
      icon={<Zap />}
      nameOf={({ name }) => name}
      columns={[
        { header: shared('name'), width: 220, cell: ({ name }) => name },
        { header: t('does'), cell: (rule) => sentenceOf(rule as Rule) },
        {
          header: run('isOn'),
          width: 72,
          isLabelled: true,
          cell: (rule) => (
            <TurnOnSwitch
              resource={rules}
              row={rule}
              offWarning={
                rule.hookPath || (isTimed(rule.trigger) && rule.trigger.type !== 'date')
                  ? t('offWarning')
                  : undefined
              }
              onRehearse={() => offerToTurnOn(rule as Rule)}
            />
          ),
        },
      ]}
      moreActions={(rule) => (
        <>
          {rule.hookPath && (
            <ActionIcon
              label={ofCall('addressOf', { name: rule.name })}
              icon={Link2}
              onClick={() => setAddressedId(rule.id)}
            />
          )}
          <ActionIcon
            label={run('logOf', { name: rule.name })}
            icon={History}
            onClick={() => setReading(rule as Rule)}
          />
        </>
      )}
      draftOf={(rule) => ({
        name: rule?.name ?? '',
        trigger: rule?.trigger ?? blankTrigger('customerSilent'),
        whatsappId: rule?.whatsappId ?? null,
        filter: rule?.filter ?? { all: [] },
        actions: (rule as Rule | undefined)?.actions ?? [
          { action: 'message.send' as const, input: { text: '' } },
        ],
        keepsHours: rule?.keepsHours ?? true,
      })}
      fields={RuleFields}
      dialogWidth={760}
      onCreated={(rule) => offerToTurnOn(rule as Rule)}
      emptyAction={
        <Button component={Link} to="/recipes">
          {t('seeRecipes')}
        </Button>
      }
    >
      {rehearsing && (
        <RuleRehearsal rule={rehearsing} offersToTurnOn onClose={() => setRehearsing(undefined)} />
      )}
      {addressed && <AddressDialog rule={addressed as Rule} onClose={() => setAddressedId(undefined)} />}
      {reading && <RuleLog rule={reading} onClose={() => setReading(undefined)} />}
    </ResourcePage>
  );
}

function useSentence() {
  const t = useTexts(texts);
  const list = new Intl.ListFormat(useLanguage());
  const [ofTrigger, ofAction, ofFilter] = [
    useTriggerWords(),
    useActionWords(),
    useFilterWords(useRuleFields().offered),
  ];
  const { rows: numbers } = useResourceList(connections);
  return ({ trigger, whatsappId, filter, actions }: Rule) => (
    <Box sx={{ py: 2, [onePane]: { py: 0 } }}>
      {ofTrigger(trigger)}
      {whatsappId && ` (${nameIn(numbers, whatsappId, '')})`}
      {filter.all.length > 0 && t('ifAll', { conditions: list.format(ofFilter(filter)) })}
      <SecondaryLine>{`→ ${actions.map(ofAction).join(' → ')}`}</SecondaryLine>
    </Box>
  );
}

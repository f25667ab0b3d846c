import {
  conditionsIn,
  valuesOf,
  writeDuration,
  type Condition,
  type FlowStep,
  type NamedExit,
} from '@balcao/contracts';
import { useMemo } from 'react';
import { texts as filterTexts } from '../../../../ui/filters/texts.ts';
import { useTexts } from '../../../../ui/index.ts';
import { builtInNames } from '../../../contacts/fields/index.ts';
import { nameIn, useActionChoices, useActionWords, usePrompts } from '../../actions/index.ts';
import { exitNames, stepNames, texts } from './texts.ts';
import { useStartWords } from './useStartWords.ts';

/** How steps, their exits and the starts are written on the canvas and in lists. */
export function useStepWords() {
  const t = useTexts(texts);
  const nameOf = useTexts(stepNames);
  const exitName = useTexts(exitNames);
  const filterWord = useTexts(filterTexts);
  const builtInName = useTexts(builtInNames);
  const choices = useActionChoices();
  const actionWords = useActionWords();
  const prompts = usePrompts();
  const ofStarts = useStartWords();

  return useMemo(() => {
    const named = (list: keyof typeof choices, id: unknown) => nameIn(choices[list], id, t('gone'));

    function ofCondition(condition: Condition) {
      const { field, op } = condition;
      const isBuiltIn = Object.hasOwn(builtInNames, field);
      const list = ({ tag: 'tags', owner: 'users', dealStage: 'stages' } as const)[field];
      const values = valuesOf(condition).map((value) => {
        if (typeof value === 'boolean') return filterWord(value ? 'yes' : 'no');
        if (op === 'anniversary') return filterWord(value as 'day');
        if (/days/i.test(op)) return `${value} ${filterWord('days')}`;
        return isBuiltIn && typeof value === 'number'
          ? nameIn(list && choices[list], value, '') || '…'
          : value;
      });
      const label = isBuiltIn ? builtInName(field as 'name') : nameIn(choices.fields, field, field);
      return [label, filterWord(op), values.join(', ')].join(' ').trim();
    }

    function summaryOf(step: FlowStep): string {
      switch (step.type) {
        case 'message':
          return [step.text, ...step.files.map(({ name }) => name)].filter(Boolean).join(' · ');
        case 'condition':
          return step.filter.all
            .map((part) =>
              conditionsIn({ all: [part] })
                .map(ofCondition)
                .join(` ${filterWord('or')} `),
            )
            .join('; ');
        case 'hours':
          return named('queues', step.queueId) || t('companyHours');
        case 'wait':
        case 'waitForReply':
          return writeDuration(step.seconds, { isExact: true });
        case 'split':
          return t('byChance');
        case 'request':
          return step.url && `${step.method} ${step.url}`;
        case 'aiAnswer':
        case 'aiClassify':
          return [nameIn(prompts, step.promptId, t('gone')), step.instructions].filter(Boolean).join(' · ');
        case 'aiExtract':
          return step.targets
            .map(({ kind, key }) => (kind === 'field' ? named('fields', key) : key))
            .join(', ');
        case 'flow':
          return named('flows', step.flowId);
        case 'action':
          return actionWords(step);
        case 'handOver': {
          const to = [named('queues', step.queueId), named('users', step.userId)].filter(Boolean).join(', ');
          return [to, step.text].filter(Boolean).join(' · ') || t('withSummary');
        }
        default:
          return step.text;
      }
    }

    function ofExit(step: FlowStep, exit: string): string {
      if (step.type === 'split') {
        const total = step.branches.reduce((sum, { weight }) => sum + weight, 0);
        const place = step.branches.findIndex(({ id }) => id === exit);
        const share = Math.round((100 * (step.branches[place]?.weight ?? 0)) / total);
        return `${t('branch', { number: place + 1 })} · ${share}%`;
      }
      const options = step.type === 'choice' ? step.choices : step.type === 'aiClassify' ? step.branches : [];
      const place = options.findIndex(({ id }) => id === exit);
      if (place >= 0) return options[place]?.title || t('option', { number: place + 1 });
      if (exit === 'next' && (step.type === 'question' || step.type === 'aiAnswer'))
        return exitName('replied');
      const isWorked = exit === 'next' && (step.type === 'request' || step.type === 'aiExtract');
      return isWorked ? t('worked') : exitName(exit as NamedExit);
    }

    /** Its number tells it from others of its type. */
    const titleOf = (step: FlowStep, place: number) => `${place + 1}. ${nameOf(step.type)}`;

    return { titleOf, summaryOf, ofExit, ofStarts, start: nameOf('start'), next: exitName('next') };
  }, [t, nameOf, exitName, filterWord, builtInName, choices, actionWords, prompts, ofStarts]);
}

export type StepWords = ReturnType<typeof useStepWords>;

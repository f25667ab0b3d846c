import { macros, type MacroStep } from '@balcao/contracts';
import { WandSparkles } from 'lucide-react';
import { ResourcePage, SecondaryLine, sharedTexts, useTexts } from '../../../ui/index.ts';
import { useActionWords } from '../actions/index.ts';
import { MacroFields } from './MacroFields.tsx';
import { texts } from './texts.ts';

export default function MacrosPage() {
  const t = useTexts(texts);
  const shared = useTexts(sharedTexts);
  const wordsOf = useActionWords();
  return (
    <ResourcePage
      resource={macros}
      texts={texts}
      icon={<WandSparkles />}
      nameOf={({ name }) => name}
      columns={[
        { header: shared('name'), cell: ({ name }) => name, width: 220 },
        {
          header: t('steps'),
          cell: (macro) => <SecondaryLine>{macro.steps.map(wordsOf).join(' → ')}</SecondaryLine>,
        },
      ]}
      draftOf={(macro) => ({
        name: macro?.name ?? '',
        steps: (macro?.steps as MacroStep[] | undefined) ?? [
          { action: 'message.send' as const, input: { text: '' } },
        ],
      })}
      fields={MacroFields}
      dialogWidth={600}
    />
  );
}

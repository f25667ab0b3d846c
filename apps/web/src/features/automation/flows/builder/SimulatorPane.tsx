import type { SimulatedLine } from '@balcao/contracts';
import { Bot } from 'lucide-react';
import { Suspense } from 'react';
import { useTexts } from '../../../../ui/index.ts';
import { SimulatedCustomer } from '../../bots/index.ts';
import { idOfExit } from '../graph/edits.ts';
import { START } from '../graph/geometry.ts';
import type { DraftSaver } from './draftSaver.ts';
import { SidePane } from './SidePane.tsx';
import { texts } from './texts.ts';

interface Props {
  flowId: number;
  saver: DraftSaver;
  path: string[];
  /** With none, it closes. */
  onPath: (path?: string[]) => void;
}

const FROM_START = [START, idOfExit({ stepId: START, exit: 'next' })];

export function SimulatorPane({ flowId, saver, path, onPath }: Props) {
  const t = useTexts(texts);

  function follow(lines: SimulatedLine[]) {
    const passed = lines.flatMap((line) => {
      if (line.kind !== 'step' || line.flowId !== flowId) return [];
      return line.exit ? idOfExit({ stepId: line.stepId, exit: line.exit }) : line.stepId;
    });
    onPath([...(path.length > 0 ? path : FROM_START), ...passed]);
  }

  return (
    <SidePane title={t('simulator')} icon={Bot} onClose={() => onPath()}>
      <Suspense>
        <SimulatedCustomer
          flowId={flowId}
          onSending={saver.flush}
          onAnswer={follow}
          onRestart={() => onPath([])}
        />
      </Suspense>
    </SidePane>
  );
}

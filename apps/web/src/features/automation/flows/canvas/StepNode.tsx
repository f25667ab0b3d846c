import { Handle, Position, type NodeProps } from '@xyflow/react';
import { CircleAlert, Plus, TriangleAlert } from 'lucide-react';
import { createContext, memo, use } from 'react';
import { useTexts } from '../../../../ui/index.ts';
import type { Exit } from '../graph/edits.ts';
import { SIZES } from '../graph/geometry.ts';
import { stepIcons } from '../wording/stepIcons.ts';
import { texts } from './texts.ts';
import type { CanvasNode } from './useElements.ts';

export const AddAfter = createContext<(from: Exit, button: HTMLElement) => void>(() => {});

/** There may be hundreds, so they are plain elements, which the canvas styles. */
function StepNodeOf({ id, data, selected }: NodeProps<CanvasNode>) {
  const t = useTexts(texts);
  const addAfter = use(AddAfter);
  const { kind, title, summary, lines, exits, problem, count, isLit } = data;
  const Icon = stepIcons[kind];

  return (
    <div className="step" data-lit={isLit || undefined} data-blocked={problem?.blocks || undefined}>
      {count && (
        <div className="count">
          {t('counts', { passed: count.passed, left: count.left })}
          {count.waiting > 0 && ` · ${t('waiting', { count: count.waiting })}`}
        </div>
      )}
      <div className="title">
        <Icon /> <span>{title}</span>
        {kind !== 'start' && <Handle type="target" position={Position.Left} isConnectableStart={false} />}
      </div>
      <div className="summary" style={{ height: lines * SIZES.line, WebkitLineClamp: lines }}>
        {summary}
      </div>
      {exits.map(({ exit, label, isJoined }) => (
        <div key={exit} className="exit" data-joined={isJoined || undefined}>
          <span>{label}</span>
          <button
            type="button"
            className="nodrag"
            tabIndex={selected ? 0 : -1}
            aria-haspopup="menu"
            aria-label={t('addAfter', { exit: label })}
            onClick={(event) => {
              event.stopPropagation();
              addAfter({ stepId: id, exit }, event.currentTarget);
            }}
          >
            <Plus />
          </button>
          <Handle id={exit} type="source" position={Position.Right} />
        </div>
      ))}
      {problem && (
        <div className="problem">
          {problem.blocks ? <CircleAlert /> : <TriangleAlert />} <span>{problem.text}</span>
        </div>
      )}
    </div>
  );
}

/** Being moved changes nothing in it. */
export const StepNode = memo(StepNodeOf, (a, b) => a.data === b.data && a.selected === b.selected);

import type { ReactFlowProps } from '@xyflow/react';
import { useMemo, useState } from 'react';
import type { Editor } from '../builder/editor.ts';
import { join, move } from '../graph/edits.ts';
import { SIZES, START, type Point } from '../graph/geometry.ts';
import type { Adding } from './AddMenu.tsx';
import type { CanvasNode } from './useElements.ts';
import type { View } from './useView.ts';

/** The id of the step that an element is. */
const stepAt = (target: unknown) =>
  target instanceof HTMLElement && target.matches('.react-flow__node') ? target.dataset.id : undefined;

/** What the pointer and the keys do on the canvas. Steps that are being dragged enter the graph only when dropped. */
export function useGestures(editor: Editor, view: View, onAdd: (adding: Adding) => void) {
  const [dragged, setDragged] = useState<Map<string, Point>>();

  const handlers = useMemo((): ReactFlowProps<CanvasNode> => {
    function select(changes: { id: string; selected: boolean }[]) {
      if (changes.length === 0) return;
      const others = editor.state.get().selected.filter((id) => !changes.some((change) => change.id === id));
      editor.select([...others, ...changes.flatMap(({ id, selected }) => (selected ? id : []))]);
    }

    return {
      onEdgesChange: (changes) => select(changes.getByType('select')),
      onNodesChange(changes) {
        select(changes.getByType('select'));
        const moves = changes.getByType('position');
        if (moves.length === 0) return;
        const places = new Map(
          moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])),
        );
        if (moves.some(({ dragging }) => dragging)) return setDragged(places);
        editor.edit((graph) => move(graph, places), `move ${[...places.keys()].join()}`);
        setDragged(undefined);
      },
      onNodeClick({ shiftKey, ctrlKey, metaKey }, { id }) {
        if (!shiftKey && !ctrlKey && !metaKey) editor.open(id);
      },
      onPaneClick: editor.close,
      onEdgeClick: editor.close,
      // A join may be dropped anywhere on a step, or on the bare canvas for a new one.
      onConnectEnd(event, { fromHandle, toNode, isValid }) {
        const pointer = 'changedTouches' in event ? event.changedTouches[0] : event;
        if (!fromHandle?.id || !pointer) return;
        const from = { stepId: fromHandle.nodeId, exit: fromHandle.id };
        const { clientX: x, clientY: y } = pointer;
        const under = document.elementFromPoint(x, y);
        const target = (isValid && toNode?.id) || stepAt(under?.closest('.react-flow__node'));
        if (target === START || (target === from.stepId && !isValid)) return;
        if (target) return editor.edit((graph) => join(graph, from, target));
        const at = view.at({ x, y });
        if (under?.closest('.react-flow__pane'))
          onAdd({ from, corner: { left: x, top: y }, at: { x: at.x, y: at.y - SIZES.header / 2 } });
      },
      onFocus({ target }) {
        const id = stepAt(target);
        if (!id || !target.matches(':focus-visible')) return;
        if (!editor.state.get().selected.includes(id)) editor.select([id]);
        view.reveal(id);
      },
      onKeyDown(event) {
        const id = stepAt(event.target);
        if (event.key === 'Escape') editor.close();
        if (!id || event.key !== 'Enter') return;
        event.preventDefault();
        editor.open(id, true);
      },
    };
  }, [editor, view, onAdd]);

  return { dragged, handlers };
}

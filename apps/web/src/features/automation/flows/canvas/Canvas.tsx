import { Box, useMediaQuery } from '@mui/material';
import { ReactFlow, useViewportStore, type ReactFlowProps } from '@xyflow/react';
import '@xyflow/react/dist/base.css';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from '../../../../client/index.ts';
import { touch, useTexts } from '../../../../ui/index.ts';
import type { Editor } from '../builder/editor.ts';
import type { Exit } from '../graph/edits.ts';
import { START } from '../graph/geometry.ts';
import { AddMenu, type Adding } from './AddMenu.tsx';
import { JoinEdge } from './JoinEdge.tsx';
import { look } from './look.ts';
import { AddAfter, StepNode } from './StepNode.tsx';
import { texts } from './texts.ts';
import { Toolbar } from './Toolbar.tsx';
import { useElements, type CanvasNode, type Shown } from './useElements.ts';
import { useGestures } from './useGestures.ts';
import { useView, ZOOM, type View } from './useView.ts';

const SETTINGS: ReactFlowProps<CanvasNode> = {
  nodeTypes: { step: StepNode },
  edgeTypes: { join: JoinEdge },
  minZoom: ZOOM.least,
  maxZoom: ZOOM.most,
  panOnScroll: true,
  zoomOnDoubleClick: false,
  connectOnClick: false,
  selectNodesOnDrag: false,
  edgesFocusable: false,
  autoPanOnNodeFocus: false,
  nodeDragThreshold: 3,
  multiSelectionKeyCode: ['Shift', 'Control', 'Meta'],
  deleteKeyCode: null,
  panActivationKeyCode: null,
};

const below = (button: HTMLElement) => {
  const { left, bottom } = button.getBoundingClientRect();
  return { left, top: bottom + 4 };
};

export function Canvas({ editor, ...shown }: Shown & { editor: Editor }) {
  const frame = useRef<HTMLDivElement>(null);
  const view = useView(frame, editor);
  const { graph, selected, opened } = useStore(editor.state);
  const elements = useElements(graph, selected, shown);
  const [adding, setAdding] = useState<Adding>();
  const addAfter = useCallback(
    (from: Exit, button: HTMLElement) => setAdding({ from, corner: below(button) }),
    [],
  );
  const addAnywhere = (button: HTMLElement) =>
    setAdding({
      corner: below(button),
      ...(graph.steps.length === 0 ? { from: { stepId: START, exit: 'next' } } : { at: view.middle() }),
    });

  const reached = shown.path?.findLast((id) => !id.includes(':'));
  useEffect(() => {
    if (opened) view.reveal(opened.id);
  }, [opened, view]);
  useEffect(() => {
    if (reached) view.reveal(reached);
  }, [reached, view]);

  return (
    <Box ref={frame} sx={{ ...look, flex: 1, minWidth: 0, position: 'relative' }}>
      <Toolbar editor={editor} view={view} onAdd={addAnywhere} />
      <AddAfter value={addAfter}>
        <Drawing {...elements} editor={editor} view={view} onAdd={setAdding} />
      </AddAfter>
      {adding && <AddMenu adding={adding} editor={editor} onClose={() => setAdding(undefined)} />}
    </Box>
  );
}

type DrawingProps = ReturnType<typeof useElements> & {
  editor: Editor;
  view: View;
  onAdd: (adding: Adding) => void;
};

/** All that is drawn again at each frame of a drag. */
function Drawing({ nodes, edges, editor, view, onAdd }: DrawingProps) {
  const t = useTexts(texts);
  const isTouch = useMediaQuery(touch, { noSsr: true });
  const isFar = useViewportStore(({ transform: [, , zoom] }) => zoom < ZOOM.far);
  const { dragged, handlers } = useGestures(editor, view, onAdd);
  const labels = useMemo(
    (): ReactFlowProps['ariaLabelConfig'] => ({
      'node.a11yDescription.default': t('keys'),
      'node.a11yDescription.keyboardDisabled': t('keys'),
      'node.a11yDescription.ariaLiveMessage': ({ x, y }) => t('moved', { x, y }),
    }),
    [t],
  );
  const moved = (node: CanvasNode) => {
    const position = dragged?.get(node.id);
    return position ? { ...node, position } : node;
  };

  return (
    <ReactFlow
      {...SETTINGS}
      {...handlers}
      nodes={dragged ? nodes.map(moved) : nodes}
      edges={edges}
      className={isFar ? 'far' : undefined}
      // A finger moves the canvas, wherever it lands.
      nodesDraggable={!isTouch}
      aria-label={t('canvas')}
      ariaLabelConfig={labels}
      onInit={() => view.fit(ZOOM.readable)}
    />
  );
}

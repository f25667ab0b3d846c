import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** Loads a part when it is first shown, without hiding the screen around it meanwhile. */
function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback?: ReactNode,
) {
  const Part = lazy(load);
  return (props: Props) => (
    <Suspense fallback={fallback}>
      <Part {...props} />
    </Suspense>
  );
}

export const ContactDetails = onDemand(() => import('./details/ContactDetails.tsx'));
export const MergeDialog = onDemand(() => import('./merge/MergeDialog.tsx'));
export const ContactDialog = onDemand(() => import('./form/ContactDialog.tsx'));
export const ContactPicker = onDemand(() => import('./ContactPicker.tsx'), <div style={{ height: 56 }} />);

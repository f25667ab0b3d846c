import { color, DotLabel, useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export const priorities = [
  { value: 1, name: 'high', tone: 'error.main' },
  { value: 2, name: 'medium', tone: 'warning.main' },
  { value: 3, name: 'low', tone: 'text.secondary' },
] as const;

export function Priority({ of }: { of: { priority: number } }) {
  const t = useTexts(texts);
  const { name, tone } = priorities.find(({ value }) => value === of.priority) ?? priorities[2];
  return <DotLabel color={color(tone)} name={t(name)} />;
}

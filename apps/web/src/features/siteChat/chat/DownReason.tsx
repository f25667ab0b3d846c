import { useTexts } from '../../../ui/index.ts';
import { texts } from './texts.ts';

export default function DownReason() {
  return useTexts(texts)('isOff');
}

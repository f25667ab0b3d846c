import type { ComposerToolProps } from '../../../inbox/messages/index.ts';
import { useInsertOnNewLine } from '../../reply/index.ts';
import SearchDialog from './SearchDialog.tsx';

export default function ReplySearchDialog(props: ComposerToolProps) {
  return <SearchDialog onInsert={useInsertOnNewLine(props)} onClose={props.onClose} />;
}

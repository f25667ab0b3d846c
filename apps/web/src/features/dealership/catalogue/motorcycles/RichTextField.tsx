import { Box, Stack } from '@mui/material';
import { EditorContent, useEditor, type ChainedCommands } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { Bold, Heading, Italic, List, ListOrdered, Underline } from 'lucide-react';
import {
  ActionIcon,
  color,
  Field,
  focusRing,
  hairline,
  phone,
  useField,
  useTexts,
} from '../../../../ui/index.ts';
import { texts } from './texts.ts';

/** What the server's sanitiser keeps. */
const extensions = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    horizontalRule: false,
    heading: { levels: [1, 2, 3] },
    link: { openOnClick: false },
  }),
];

const formats = [
  ['bold', Bold, (chain: ChainedCommands) => chain.toggleBold()],
  ['italic', Italic, (chain: ChainedCommands) => chain.toggleItalic()],
  ['underline', Underline, (chain: ChainedCommands) => chain.toggleUnderline()],
  ['heading', Heading, (chain: ChainedCommands) => chain.toggleHeading({ level: 3 })],
  ['bulletList', List, (chain: ChainedCommands) => chain.toggleBulletList()],
  ['orderedList', ListOrdered, (chain: ChainedCommands) => chain.toggleOrderedList()],
] as const;

const box = {
  border: `1px solid ${color('control.border')}`,
  borderRadius: 1,
  bgcolor: 'background.paper',
  '&:has(.tiptap:focus)': { ...focusRing, outlineOffset: -1 },
  '& .tiptap': { minHeight: 96, px: 2.5, py: 1.5, outline: 0, [phone]: { fontSize: 16 } },
  '& .tiptap :is(p, h1, h2, h3, ul, ol)': { my: 1 },
  '& a': { color: 'primary.main' },
};

export default function RichTextField(props: { name: string; label: string }) {
  const t = useTexts(texts);
  const { value, setValue, frame } = useField<string>(props);
  const editor = useEditor({
    extensions,
    content: value,
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': props.label } },
    onUpdate: ({ editor: changed }) => setValue(changed.isEmpty ? '' : changed.getHTML()),
  });
  return (
    <Field {...frame} group>
      <Box sx={box}>
        <Stack direction="row" sx={{ p: 0.5, borderBottom: hairline }}>
          {formats.map(([format, icon, toggle]) => (
            <ActionIcon
              key={format}
              label={t(format)}
              icon={icon}
              aria-pressed={editor.isActive(format)}
              color={editor.isActive(format) ? 'primary' : 'default'}
              onClick={() => toggle(editor.chain().focus()).run()}
            />
          ))}
        </Stack>
        <EditorContent editor={editor} />
      </Box>
    </Field>
  );
}

import { api, commentSettings, connections, defaultCommentReply } from '@balcao/contracts';
import { Typography } from '@mui/material';
import { z } from 'zod';
import { call, refetchResource, useLanguage } from '../../../client/index.ts';
import { FormDialog, Notice, SwitchField, TextField, useTexts, type Texts } from '../../../ui/index.ts';
import type { ConnectionDialogProps } from '../../channels/slots/index.ts';
import { checkTexts } from './checkTexts.ts';
import { hearsComments, settingsOf } from './settingsOf.ts';

const texts = {
  title: { pt: 'Comentários em {name}', en: 'Comments on {name}', es: 'Comentarios en {name}' },
  intro: {
    pt: 'Quem comenta com uma palavra-chave recebe uma mensagem privada. Se responder, abre um atendimento, e o fluxo dessa palavra começa.',
    en: "Whoever comments with a keyword gets one private message. If they answer, a ticket opens, and that word's flow starts.",
    es: 'Quien comenta con una palabra clave recibe un mensaje privado. Si responde, se abre un ticket y empieza el flujo de esa palabra.',
  },
  keywords: { pt: 'Palavras-chave', en: 'Keywords', es: 'Palabras clave' },
  keywordsHint: {
    pt: 'Até 30, separadas por vírgula, como: quero, preço',
    en: 'Up to 30, separated by commas, as in: want, price',
    es: 'Hasta 30, separadas por comas, como: quiero, precio',
  },
  flows: {
    pt: 'Usar também as palavras-chave dos fluxos',
    en: "Also use the flows' keywords",
    es: 'Usar también las palabras clave de los flujos',
  },
  reply: { pt: 'Mensagem privada', en: 'Private message', es: 'Mensaje privado' },
  replyHint: {
    pt: 'Peça uma resposta: sem ela, a Meta não entrega mais nada.',
    en: 'Ask for an answer: without one, Meta delivers nothing more.',
    es: 'Pide una respuesta: sin ella, Meta no entrega nada más.',
  },
} satisfies Texts;

const wordsIn = (typed: string) => typed.split(/[,;]/).filter((word) => word.trim());

const schema = commentSettings.extend({
  commentKeywords: z
    .string()
    .refine((typed) => commentSettings.shape.commentKeywords.safeParse(wordsIn(typed)).success),
});

export default function CommentsDialog({ connection, onClose }: ConnectionDialogProps) {
  const t = useTexts(texts);
  const check = useTexts(checkTexts);
  const language = useLanguage();
  const { id, name, status } = connection;
  const { channel, settings } = settingsOf(connection);
  const { commentKeywords = [], commentsStartFlows = true, commentReply = '' } = settings ?? {};

  return (
    <FormDialog
      title={t('title', { name })}
      schema={schema}
      initial={{ commentKeywords: commentKeywords.join(', '), commentsStartFlows, commentReply }}
      onSubmit={async (values) => {
        const body = { [channel]: { ...values, commentKeywords: wordsIn(values.commentKeywords) } };
        await call(api.connections.update, { params: { id }, body });
        await refetchResource(connections);
      }}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t('intro')}</Typography>
      {status === 'CONNECTED' && !hearsComments(connection) && (
        <Notice tone="warning">{check(`${channel}Comments`)}</Notice>
      )}
      <TextField name="commentKeywords" label={t('keywords')} hint={t('keywordsHint')} autoFocus />
      <SwitchField name="commentsStartFlows" label={t('flows')} />
      <TextField
        name="commentReply"
        label={t('reply')}
        hint={t('replyHint')}
        placeholder={defaultCommentReply[language]}
        multiline
        minRows={3}
      />
    </FormDialog>
  );
}

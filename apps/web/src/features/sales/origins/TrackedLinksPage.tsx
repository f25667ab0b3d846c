import { trackedLinks, type TrackedLink } from '@balcao/contracts';
import { Button, DialogActions, DialogContent, Typography } from '@mui/material';
import { Download, Link2, QrCode } from 'lucide-react';
import { QRCodeCanvas } from 'qrcode.react';
import { useRef, useState } from 'react';
import {
  ActionIcon,
  CodeBlock,
  Modal,
  Notice,
  optionsOf,
  ResourcePage,
  SecondaryLine,
  SelectField,
  sharedTexts,
  TextField,
  useTexts,
  type Texts,
} from '../../../ui/index.ts';
import { useNumbers } from '../../channels/connections/index.ts';

const texts = {
  title: { pt: 'Links', en: 'Links', es: 'Enlaces' },
  description: {
    pt: 'Links e QR codes que abrem a conversa e dizem de onde o cliente veio.',
    en: 'Links and QR codes that open the chat, and tell where the customer came from.',
    es: 'Enlaces y códigos QR que abren el chat y dicen de dónde vino el cliente.',
  },
  add: { pt: 'Novo link', en: 'New link', es: 'Nuevo enlace' },
  edit: { pt: 'Editar link', en: 'Edit link', es: 'Editar enlace' },
  empty: {
    pt: 'Faça um para a bio do Instagram, outro para o panfleto.',
    en: 'Make one for your Instagram bio, and another for a flyer.',
    es: 'Haz uno para la bio de Instagram y otro para el folleto.',
  },
  saved: { pt: 'Link salvo.', en: 'Link saved.', es: 'Enlace guardado.' },
  deleted: { pt: 'Link excluído.', en: 'Link deleted.', es: 'Enlace eliminado.' },
  deleteWarning: {
    pt: 'Ele ainda abre a conversa, mas deixa de ser contado. As vendas passadas ficam no relatório.',
    en: 'It still opens the chat, but is no longer counted. Past sales stay in the report.',
    es: 'Aún abre el chat, pero deja de contarse. Las ventas pasadas quedan en el informe.',
  },
  text: { pt: 'Mensagem do cliente', en: "Customer's message", es: 'Mensaje del cliente' },
  textHint: {
    pt: 'Já vem escrita, com um código no fim. É por ele que a origem é reconhecida.',
    en: 'It comes already typed, with a code at its end. That code is how the origin is known.',
    es: 'Ya viene escrito, con un código al final. Por él se reconoce el origen.',
  },
  hello: {
    pt: 'Olá! Quero saber mais.',
    en: 'Hello! I would like to know more.',
    es: '¡Hola! Quiero saber más.',
  },
  connection: { pt: 'Conexão', en: 'Connection', es: 'Conexión' },
  arrivals: { pt: 'Mensagens', en: 'Messages', es: 'Mensajes' },
  share: {
    pt: 'Link e QR code de {name}',
    en: 'Link and QR code of {name}',
    es: 'Enlace y código QR de {name}',
  },
  download: { pt: 'Baixar o QR code', en: 'Download the QR code', es: 'Descargar el código QR' },
  noNumber: {
    pt: 'A conexão deste link ainda não tem número.',
    en: "This link's connection has no number yet.",
    es: 'La conexión de este enlace aún no tiene número.',
  },
} satisfies Texts;

export default function TrackedLinksPage() {
  const t = useTexts({ ...sharedTexts, ...texts });
  const { rows: offered = [] } = useNumbers();
  const [shown, setShown] = useState<TrackedLink>();
  return (
    <ResourcePage
      resource={trackedLinks}
      texts={texts}
      icon={<Link2 />}
      nameOf={({ name }) => name}
      columns={[
        {
          header: t('name'),
          cell: ({ name, text }) => (
            <>
              {name}
              <SecondaryLine>{text}</SecondaryLine>
            </>
          ),
        },
        { header: t('arrivals'), cell: ({ arrivals }) => arrivals, width: 140, isLabelled: true },
      ]}
      moreActions={(link) => (
        <ActionIcon label={t('share', { name: link.name })} icon={QrCode} onClick={() => setShown(link)} />
      )}
      draftOf={(link) => ({
        name: link?.name ?? '',
        text: link?.text ?? t('hello'),
        whatsappId: link?.whatsappId ?? offered[0]?.id ?? '',
      })}
      fields={Fields}
      onCreated={setShown}
    >
      {shown && <ShareDialog link={shown} onClose={() => setShown(undefined)} />}
    </ResourcePage>
  );
}

function Fields() {
  const t = useTexts({ ...sharedTexts, ...texts });
  return (
    <>
      <TextField name="name" label={t('name')} autoFocus />
      <TextField name="text" label={t('text')} hint={t('textHint')} />
      <SelectField name="whatsappId" label={t('connection')} options={optionsOf(useNumbers().rows)} />
    </>
  );
}

function ShareDialog({ link: { name, url, text }, onClose }: { link: TrackedLink; onClose: () => void }) {
  const t = useTexts({ ...sharedTexts, ...texts });
  const canvas = useRef<HTMLCanvasElement>(null);
  const download = () =>
    Object.assign(document.createElement('a'), {
      href: canvas.current?.toDataURL(),
      download: `${name}.png`,
    }).click();
  return (
    <Modal title={name} width={480} onClose={onClose}>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 3 }}>
        {url ? (
          <>
            <QRCodeCanvas
              ref={canvas}
              value={url}
              title={t('share', { name })}
              aria-label={t('share', { name })}
              size={800}
              marginSize={4}
              level="M"
              style={{ width: 220, height: 220, justifySelf: 'center', borderRadius: 8 }}
            />
            <Typography color="textSecondary" align="center">
              {text}
            </Typography>
            <CodeBlock name={name}>{url}</CodeBlock>
          </>
        ) : (
          <Notice tone="warning">{t('noNumber')}</Notice>
        )}
      </DialogContent>
      <DialogActions>
        {url && (
          <Button variant="contained" startIcon={<Download />} onClick={download}>
            {t('download')}
          </Button>
        )}
      </DialogActions>
    </Modal>
  );
}
